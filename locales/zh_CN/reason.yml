stated:
  known: 你已把它标为已认识
  learning: 你正在学这个词
  ignored: 你已忽略这个词
  name: 你已把它标为专有名词
stated-on:
  known: 你在 {day}把它标为已认识
  learning: 你从 {day}开始学这个词
  ignored: 你在 {day}忽略了这个词
  name: 你在 {day}把它标为专有名词
name: 看起来是专有名词
written: 你在自己的写作中用过 {count} 次
written-level: 在你的写作水平之内
written-relative: 与你写作中用过的“{word}”同源
written-piece: 像是你写作中用过的“{word}”的一部分
opposite: 是你认识的“{word}”的反义词
answered:
  known: 词汇量测试时你认识这个词
  new: 词汇量测试时你不认识这个词
left-alone:
  known: 你读到过它，没有点击
  new: 你之前保留了它的标记
level:
  known: 在你所选的水平之内
  new: 超出了你所选的水平
common:
  known: 和你认识的其他词一样常见
  new: 比你认识的大多数词少见
familiar:
  known: 不算常见，但学习者通常很早就会学到
  new: 不算罕见，但学习者普遍觉得难
listed:
  known: 在你的水平及以下的词表中
  new: 在更高水平的词表中
unlisted: 太少见或太新，词表没有收录
parts: 由你认识的词组成：{parts}
family:
  known: 来自你认识的“{base}”
  new: 来自你正在学的“{base}”
cognate: 与{language}的“{word}”相近
irregular: 是“{lemma}”的不规则变化形式
