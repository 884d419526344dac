title: 我的写作
intro: 添加你写过的文章后，你所在领域的术语就不再被标记，其他领域的术语照常标记。Wordlight 只保存每篇文章的标题和词频，不保存原文。对于已打开的网页或 PDF，可以点击 Wordlight 按钮，再选择“这是我写的”。
empty: 还没有添加文章
empty-hint: 先添加几篇论文、报告或作文就够了。
offer:
  question: 你在工作或研究中写文章吗？
  answer: '{question}添加几篇，你所在领域的术语就不会被标记。只有标题和词频会保存在{link}中。'
add:
  drop: 把文件或文件夹拖到这里。
  kinds: 支持 PDF、docx、odt、LaTeX、Markdown、HTML 和纯文本。
  files: 选择文件
  folder: 选择文件夹
  paste: 粘贴文字
  find: 查找我的论文
  failed: 无法读取这些文件。{cause}
paste:
  text: 你写的文字
  title: 标题（可不填）
  add: 添加这段文字
  untitled: '{date}粘贴的文字'
find:
  name: 你的论文署名
  ask: 查询 DBLP
  asking: 正在查询 DBLP…
  sends: 这个姓名和你随后选中的作者会发送给 {host}。DBLP 是计算机科学的文献数据库。
  mirror: 使用 DBLP 镜像站
  address: DBLP 的地址
  nobody: DBLP 中没有这个姓名的作者。
  which: 哪一位是你？
  which-of-many: 哪一位是你？共有 {total} 位，这里只列出前 {shown} 位。输入更完整的姓名可以缩小范围。
  authors: 作者
  listed: DBLP 收录了 {author} 的 {count} 篇论文，其中 {open} 篇可公开获取。
  open-papers: 可公开获取的论文
  fetch: 获取 {count} 篇论文
  select-all: 全选
  select-none: 全不选
  hosts: 将向 {hosts} 及其指向的出版方请求这些论文，不会附带 Cookie。
intake:
  read: 已读取的文档
  progress: '{done} / {total}'
  added: 已添加 {count} 篇文章。
  nothing: 没有添加任何文章。
  cancelled: 已取消。{outcome}
  not-added: 未添加的文档
  refusal: '{name}：{cause}'
  repeat: 与已添加的“{title}”相同。
  passed-over: 跳过了 {count} 个其他类型的文件
  model: 你的词汇模型
tab:
  claim: 这是我写的
  hint: 把这篇文章里的词算作已认识
  added: 已添加到“我的写作”。
  private: 无痕窗口中的内容不会被保存。
portrait:
  title: 你的{language}写作概况
  level: 你的水平至少是
  rank: 你所用的词在词频表中平均排第 {rank} 位。
  different: 用过的不同词
  among: 来自共 {count} 个词的文章，都算作已认识。
  unseen: 尚未覆盖
  chance: 你写的下一个词不在其中的概率。{advice}
  much-more: 再添加一些文章会很有帮助。
  some-more: 再添加一些文章仍有帮助。
  little-more: 再添加同类文章的作用不大。
  terms: 你最有代表性的术语
  written-as: 写过 {count} 次（{pos}）
texts:
  title: '{count} 篇{language}文章'
  list: 你的{language}文章
  remove: 移除“{title}”
  remove-all: 全部移除
  question: 要移除你的全部{language}文章吗？
  consequence: 仅因这些文章而算作已认识的词，会重新被标记。
  removed: 已移除 {count} 篇文章。
used-in: 你在“{title}”中用过这个词。
used-in-several: 你在“{title}”和另外 {count} 篇文章中用过这个词。
