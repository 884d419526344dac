title: 设置
native:
  label: 我的母语是
  hint: 用于显示翻译，并判断哪些词你能凭母语猜出。
learning: 我在学
none:
  title: 你还没有选择要学的语言
  hint: 请在{settings}中选择一门语言。
link: 设置
notLearning: 你没有在学{language}。请先在设置中勾选。
yourLanguage: 你的{language}水平
findLevel: 测一测词汇量
findLevelHint: 花两分钟回答“认识”或“不认识”，标记最准。
pickLevel: 或直接选一个水平
target:
  label: 目标生词率
  hint: 你希望一篇文章里有多少生词。2% 左右读起来比较轻松。
marks:
  legend: 标记样式
  tint: { label: 浅色底纹, hint: 浅色背景加下划线 }
  underline: { label: 仅下划线, hint: 最不显眼 }
  strong: { label: 醒目, hint: 纯色背景配深色文字 }
click:
  legend: 点击一个词时
  toggle: { label: 切换状态, hint: 标为已认识，或加入学习 }
  card: { label: 打开词卡, hint: 与触屏轻点相同 }
predict:
  label: 根据我的点击和阅读调整标记
  hint: 关闭后，标记只取决于你的水平和你亲手做的修改。
takeOverPdfs: 用 Wordlight 打开 PDF
shortcuts:
  title: 快捷键
  unset: 未设置
  change: 修改快捷键
