# Why the background will not do what was asked.
private: A private window saves only a word's status.
privateLinks: Links are not ranked in a private window.
linksOffWeb: Links are ranked on web pages only.
linksForgotten: Rank the links on this page again first.
