intro: 打开 Anki 并装好 AnkiConnect 插件后，可以把学习中的词发送到牌组，也可以把已熟练的卡片读回来，标为已认识。
connect: 连接 Anki
connected: 已连接。选好牌组后，每张词卡上都会出现“发送到 Anki”按钮。
deck: '{language}牌组'
no-deck: 无
send-learning: 发送学习中的词
none-learning: 这种语言还没有学习中的词。
sent: 已添加到 Anki：{added} 个。原本已有：{duplicates} 个。
read-mature: 读取已熟练的卡片
none-mature: '“{deck}”中还没有间隔达到 {days} 天的卡片。'
mature: '“{deck}”中已熟练的卡片'
word-column: 每条笔记的单词或第一个字段
review-column: 上次复习
settings: 如果你改过 AnkiConnect 的设置
port: 端口
key: API 密钥
send: 发送到 Anki
added: 已添加到 Anki
duplicate: Anki 中已有
error:
  key: Anki 需要 API 密钥。请在 Wordlight 的 Anki 设置中填写。
  profile: 请先在 Anki 中打开一个用户配置，然后重试。
  deck-gone: 所选牌组已不在 Anki 中。请在 Wordlight 的 Anki 设置中另选一个。
  no-deck: 请先在 Wordlight 的 Anki 设置中选择牌组。
  other: Anki 的提示：{error}
  refused: Anki 拒绝了连接。请重试，并在 Anki 询问时选择允许。
  busy: Anki 正忙。请关闭它弹出的对话框，然后重试。
  closed: Anki 没有运行，或没有安装 AnkiConnect 插件。请打开 Anki 后重试。要安装插件，请在 Anki 中依次选择“工具”“插件”“获取插件”，输入 2055492159，然后重启 Anki。
  stranger: 端口 {port} 上的程序不是 AnkiConnect。
