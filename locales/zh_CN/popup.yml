mark-site: 在 {host} 上标记生词
site-off: 已在此网站关闭标记。
open-pdf: 打开 PDF
dashboard: 学习中心
settings: 设置
this-text: 当前文章
no-page: 打开一篇文章或一份 PDF，就能看到它对你有多难。
measuring: 正在分析当前文章…
density: 生词率 {share}
within: 在目标之内
above: 高于目标
counts: 全文 {words} 个词，有 {count} 个不同的生词
skipped: 已跳过 {count} 个过长的字符串。
open-in-reader: 用 Wordlight 打开
start-learning: 开始学习{language}
level: 你的{language}水平
know-the-rest: 其余的我都认识
know-the-rest-hint: 把已经滚动过去的生词都标为已认识
details:
  title: 生词和掌握情况
  learn: 学会这 {count} 个词，本文就在目标之内
  to-learn: 要学的词
  new-words: 生词
  its-new-words: 本文的生词
  its-other-new-words: 本文的其他生词
  more: 还有 {count} 个
  coverage: 认识的比例（从最常用的词到最少见的词）
  band: '{words} 个词中有 {unknown} 个生词'
  up-to: 前 {rank}
  rarer: 更少见
read-next: 接下来读什么
target: 目标生词率
links:
  rank: 给链接排序
  rank-label: 给链接排序（当前页面）
  rank-hint: 读取此页面链接到的本站文章，并按难度排序
  title: 此页面上的链接
  back: 返回书签
  none: 此页面没有链接到本站的文章。
  left-out: 已略过 {count} 个指向其他网站的链接。只会访问本站，且不带 Cookie。
