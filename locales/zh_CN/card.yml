speak: 朗读
rank: 在常用词中排第 {rank} 位
band:
  very-common: 很常见
  common: 常见
  less-common: 不太常见
  rare: 少见
  very-rare: 罕见
meaning: 释义
no-entry: 离线词典没有收录这个词。
made-of: 词典没有收录。它可能由以下部分组成：
in-general: 通用译法
in-general-hint: 这是该词的一般译法，不一定是此处的意思
close-to: 近义词：{words}
way-to: 是 {word} 的一种方式
kind-of: 是一种 {word}
or: 也可能是 {meaning}
other-meanings: 其他 {count} 条释义
fact:
  gender: 性
  simplified: 简体
  traditional: 繁体
  hsk: HSK
  measure-words: 量词
gender:
  masculine: 阳性
  feminine: 阴性
  neuter: 中性
reason: '{reason}。'
save-phrase: 保存短语
phrase-saved: 已保存
choice:
  known: 我认识
  learning: 学习中
  ignored: 忽略
more: 更多
less: 收起
open-in: 前往
outcome:
  known: 已标为认识
  learning: 已加入学习
  ignored: 已忽略
  name: 已标为专有名词
notice:
  about: '{outcome}：{word}'
  changed-since: 未能撤销：它后来又被修改过。
  not-undone: 未能撤销。{cause}
note:
  label: 你的笔记
  add: 添加笔记
  lost: 你的笔记“{note}”未能保存。{cause}
  too-fast: 这个页面保存笔记过于频繁。
fix:
  title: 识别有误？
  name: 这是专有名词
  split: 拆分为 {words}
  join: 合并为 {words}
  lemma: 原形
  save: 保存
  now-split: 已拆分为 {words}
  now-joined: 已合并为 {words}
  now-lemma: '“{form}”现在算作“{lemma}”'
online:
  label: 需联网
  service:
    Wikipedia: 维基百科
    Wiktionary: 维基词典
  no-entry: '{service}没有收录这个词。'
  credit: 来自{page}，CC BY-SA 4.0
  page: '{service}“{title}”条目'
  busy-seconds: '{service}繁忙，请在 {seconds} 秒后重试。'
  busy-minutes: '{service}繁忙，请在 {minutes} 分钟后重试。'
  unreachable: 无法连接到{service}，请检查网络。
  http-error: '{service}返回了错误 {status}。'
  unreadable: Wordlight 无法读取{service}返回的内容。
translate:
  title: 翻译整句
  on-device: 在本机完成
  may-download: 可能需要下载语言包
  working: 正在翻译…
  failed: 浏览器未能翻译这句话。{cause}
