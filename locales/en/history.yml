title: History
intro: Changes to your words, the newest first. Reverting one leaves later changes alone. The last 90 days are kept, and at least the last 1,000 changes.
none: Nothing yet
more: '{words} and {others} more'
change: from {before} to {after}
revert: Revert
revert-words: Revert {words}
reverted:
  1: '{count} word put back.'
  n: '{count} words put back.'
partly-reverted:
  1: '{count} word put back. A later edit was kept for {kept}.'
  n: '{count} words put back. A later edit was kept for {kept}.'
