toolbar:
  contents: 目录和缩略图
  page: 页码
  printed-as: 印刷页码：{label}
  zoom: 缩放
  zoom-in: 放大
  zoom-out: 缩小
  preset:
    auto: 自动
    page-width: 适合宽度
    page-fit: 适合页面
  search: 搜索
  rotate: 旋转
  download: 下载
  print: 打印
  hand-over: 用浏览器自带的阅读器打开
  more: 更多
  save: 加入阅读清单
  two-pages: 双页视图
  one-page: 单页视图
  full-screen: 全屏
  open-another: 打开其他 PDF
  dashboard: 学习中心和设置
saving:
  bookmarked: 已添加书签，并加入阅读清单。
  copied: 已把副本加入阅读清单。
  private: 无痕窗口中的内容不会被保存。
search:
  field: 在文档中搜索
  position: '{current} / {total}'
  none: 没有结果
  previous: 上一个结果
  next: 下一个结果
  close: 关闭搜索
navigation:
  contents: 目录
  pages: 缩略图
  no-contents: 这份 PDF 没有目录。
  sections: '“{title}”的小节'
  back: 返回第 {page} 页
document:
  page: 第 {page} 页
  link: 文档内的链接
  comment: 批注
  field: 表单字段
  truncated: 文件不完整：末尾缺失，可能少了一些页面。
  damaged-page: 第 {page} 页已损坏，无法完整显示。
  no-text: 没有可读取的文字。这些页面很可能是扫描图片，无法标记生词。
unsaved:
  question: 要打开 {name} 吗？
  cause: 你在这份表单中填写的内容还没有下载，打开后会丢失。
  open: 仍然打开
printing:
  preparing: 正在准备打印
  from-menu: 要打印这份 PDF，请点击 Wordlight 工具栏中的“打印”按钮，或按 Ctrl+P。
words:
  button: 生词
  title: 生词
  this-page: 本页
  whole: 全文
  analysing: 正在分析第 {page} 页，共 {pages} 页
  reading: 正在读取第 {page} 页…
  blank: 第 {page} 页没有正文。
  blank-hint: 参考文献、公式和页眉页脚不计在内。
  none: 第 {page} 页没有生词。
  on-page: 第 {page} 页有 {count} 个生词
  so-far: 目前发现 {count} 个生词
  among: 全文 {total} 个词，有 {count} 个不同的生词
  density: 生词率 {share}
  density-hint: 生词率：全文中你不认识的词所占的比例
  languages: 选择要学的语言
  too-many: 标记太多？可以{test}或{writing}。
  take-test: 测试词汇量
  add-writing: 添加你写过的文章
list:
  word: 生词
  part-of-speech: 词性
  rank: 词频排名
  rank-hint: 在这门语言的常用词中排第几位
  rare: 罕见
  count: 次数
  count-hint: 在这份文档中出现的次数
  more: 显示更多（还有 {count} 个）
chosen:
  title: 选中的词
  position: 第 {nth} 处，共 {total} 处 · 第 {page} 页
  previous: 上一处
  next: 下一处
  close: 关闭释义
glossary:
  export: 导出生词表
  exporting: 正在导出 {share}
  file: '{name} 生词表.csv'
  headings: 单词|词性|词频排名|次数|首次出现页码|释义|例句
