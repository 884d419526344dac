private: 无痕窗口中只保存词的状态。
privateLinks: 无痕窗口中不能为链接排序。
linksOffWeb: 只能为网页上的链接排序。
linksForgotten: 请先重新为此页的链接排序。
