title: 单词
search: 搜索单词
show: 显示
sort: 排序
filter:
  all: 全部单词
  stated: 我标记过的
  predicted-known: 可能认识
  predicted-new: 可能是生词
order:
  commonest: 常用词在前
  rarest: 生僻词在前
  alphabetical: 按字母顺序
column:
  word: 单词
  rank: 词频排名
  chance: 认识概率
  why: 依据
  status: 状态
chance: 你认识这个词的概率
select: 选择 {word}
select-page: 选择本页
select-all: 选择全部 {total} 个
selected: 已选 {total} 个
status-of: '{word} 的状态'
predict: 交给预测
ignore: 忽略
state:
  known: 已认识
  learning: 学习中
  ignored: 已忽略
  name: 专有名词
  predicted: 由预测决定
set-one: '“{word}”：{state}。'
set-many: '{count} 个词：{state}。'
unchanged: 没有变化。
undone: 已撤销。
none:
  title: 没有符合条件的词
  search: 请检查拼写，或搜索这个词的原形。
  marked: 在任意网页上点击一个词，即可标记它。
