title: '{language}词汇量测试'
intro: 共 {total} 个词，大约需要两分钟。只有知道它的某个意思，才选“认识”。其中有几个是编造的词，所以靠猜没有用。
keeps: 你自己标记过的词不会改变。
start: 开始
done: 完成
question: 你知道这个词的意思吗？
known: 认识
unknown: 不认识
back: 上一个
progress: 进度
place: 第 {place} 个，共 {total} 个
not-taken: 这个回答没有记下。{cause}
result:
  size: 你大约认识 {words}
  words: '{size} 个词'
  range: 很可能在 {least} 到 {most} 之间
  level: '{level}。标记现在以此为准，你的每次点击都会让它更准确。'
  claimed: 你对 {claimed} 个编造的词选了“认识”，估算时已考虑这一点。
check:
  title: 校准预测
  none: 目前没有拿不准的词需要问你。
  knew: '{count} 个词中，你认识 {known} 个。'
  missed: 下面的词已标为“学习中”：
