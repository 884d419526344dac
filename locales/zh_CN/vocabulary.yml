title: 词汇量
counting: 正在统计你的词汇…
yours: 你的{language}词汇量
size: '{size} 估算词汇量'
level: 你的大致水平
known: '{figure} 已标为认识'
learning: '{figure} 正在学习'
basis: 水平按你多半认识的约 {core} 个词来判断；估算词汇量还把你认识其他生僻词的概率累加在内。
test: 开始词汇量测试
retest: 重新测试词汇量
tested: 上次测试：{day}。
no-prediction: 预测已关闭：这里只按你的水平和你的修改计算。
bands:
  by-rank: 认识比例：从最常用的词排起
  by-level: 认识比例：各级词表
  detail: 共 {words} 个词：你标记了 {stated} 个，预测还认识约 {predicted} 个
  stated: 你标记的
  predicted: 预测的
growth:
  title: 词汇量变化
  point: '{day}：{size} 个词'
  span: 从 {first}，到 {last}
  starts: 曲线从今天开始，随你的阅读而延伸。
  key: 每个阅读日的估算值。
