title: 阅读清单
difficulty: 难度
texts: 文章
target: '{language}目标生词率'
empty:
  title: 还没有可以排序的文章
  how: 把几篇文章或 PDF 加入书签，它们就会按难度是否适合你排在这里。
  filtered: 没有符合条件的文章。
  all-read: 没有未读的文章了。
  unmeasured: Wordlight 可以按生词的多少给你的书签排序。
unmeasured: 还有 {count} 个书签没有分析
choose-folders: 选择文件夹
measuring: 正在分析
progress: '{done} / {total}'
stop: 停止
just-read: 已标为已读：{title}
failed: '{count} 篇无法分析'
failed-hint: 下次打开时会自动分析。
retry-failed: 立即重试
refetch: 全部重新读取
refetch-hint: 生词率会随你的词汇量自动更新。网页内容有变时才需要重新读取。
within: 在目标之内
harder: 比目标难
all-harder: 都比你的目标难，较容易的排在前面
not-measured: 无法分析的文章
show-more: 显示更多（还有 {count} 篇）
filter:
  search: 搜索
  search-label: 搜索标题和网址
  all-languages: 所有语言
  folder: 文件夹
  all-folders: 所有文件夹
  show: 显示
  unread: 未读
  read: 已读
  all: 全部
picker:
  label: 要分析的文件夹
  promise: 每个网页只读取一次，不带 Cookie，只保存词频。
  measure: 开始分析
  measure-some: 分析 {count} 个书签
row:
  tick:
    read: 已读：{title}
    bookmarked: 已加入书签：{title}
  tick-hint:
    read: 读完后勾选
    bookmarked: 加入书签
  this-computer: 本机
  density: 生词率（你的目标是 {target}）
plot:
  label: 各生词率区间的{language}文章数
  bar: '{count} 篇文章的生词率在 {from} 到 {to} 之间'
  last-bar: '{count} 篇文章的生词率超过 {from}'
  target: 目标
  caption: '{count} 篇{language}文章的生词率分布，其中 {within} 篇在目标之内。'
