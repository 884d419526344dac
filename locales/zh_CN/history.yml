title: 修改记录
intro: 你对单词的修改，最新的在前。撤销某一次修改不会影响之后的修改。保留最近 90 天的记录，且至少保留最近 1,000 次。
none: 还没有记录
more: '{words} 及另外 {others} 个词'
change: '{before} → {after}'
revert: 撤销
revert-words: 撤销对 {words} 的修改
reverted: 已撤销对 {count} 个词的修改。
partly-reverted: 已撤销对 {count} 个词的修改，另有 {kept} 个词保留了之后的修改。
