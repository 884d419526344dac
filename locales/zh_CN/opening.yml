title: Wordlight PDF 阅读器
invitation: 用 Wordlight 阅读 PDF
stays: 文件只留在你的电脑上。
choose: 选择 PDF
drop: 或把文件拖到这里
loading: 正在加载 PDF
received: 正在加载：{megabytes} MB
locked:
  heading: 这份 PDF 已加密
  ask: 请输入密码后阅读。
  wrong: 密码不正确，请重试。
  password: 密码
  unlock: 解锁
failed: 无法打开这个文件
damaged:
  heading: 这份 PDF 已损坏
  cause: 无法读取文件的内容，请换一份副本试试。（{cause}）
too-large:
  heading: 文件太大
  cause: Wordlight 最多能打开 {megabytes} MB 的 PDF。
broke-off: 下载中断了，请刷新页面重试。
truncated:
  heading: 文件不完整
  cause: 文件的末尾缺失，请重新下载。
empty:
  heading: 文件是空的
  cause: 里面没有任何数据。
web-page:
  heading: 这是网页，不是 PDF
  cause: 该网站可能需要你先登录。
other:
  heading: 这不是 PDF
  cause: 这个文件是其他格式。
