minutes: '{count} 分钟'
hours: '{count} 小时'
target-hint: 生词率在 2% 左右读起来轻松，5% 就有些吃力。一项研究中的学习者选择了 20% 到 40%。
part-of-speech:
  noun: 名词
  verb: 动词
  adjective: 形容词
  adverb: 副词
short-part-of-speech:
  noun: 名
  verb: 动
  adjective: 形
  adverb: 副
