title: 词典
translations:
  title: 翻译
  offline: 词卡无需联网即可译成{language}。
  others: 词卡用{language}解释单词，也可以译成{others}。如需其他语言，请导入词典。
own:
  title: 你的词典
  intro: 可以导入 Yomitan 的 zip 文件，或同时选中 StarDict 词典的 .ifo、.idx 和 .dict 文件。词卡会展开第一部收录该词的词典，其余的折叠起来。词典只保存在本机，不包含在备份中。
  none: 还没有导入词典
  built-in: 词卡正在使用内置词典。
up: 上移 {title}
down: 下移 {title}
remove: 移除 {title}
remove-question: 要移除“{title}”吗？
remove-warning: 再次导入时需要它的原文件。
headwords: 词条的语言
import: 导入词典…
importing: 正在导入“{title}”
imported: 已导入{language}词典“{title}”，共 {count} 个词。
not-imported: 未导入。{cause}
online:
  title: 在线补充内容
  intro: 在词卡的“更多”中，可以获取维基百科的摘要和维基词典的词条。维基媒体会看到这个词和你的 IP 地址，但看不到网页的任何内容。查询结果保存在本机。
  always: 每张词卡都自动加载（无痕窗口除外）
  forget: 清除已保存的结果
  forgotten: 已清除保存的结果。
error:
  cancelled: 你取消了导入。
  language: '“{title}”是“{language}”语言的词典，Wordlight 不支持这种语言。'
  no-text: '“{title}”中没有文字释义。'
  interrupted: 导入被中断了，请重新开始。
  too-large: Wordlight 只能导入不超过 {most} MB 的词典。
  not-zip: '{file} 已损坏，或不是 zip 文件。'
  unpack: 请先解压 {file}，再选择其中的文件。
  other-zip: '{file} 中既没有 Yomitan 的 index.json，也没有 StarDict 的 .ifo 文件。'
  other-files: 请选择 Yomitan 的 zip 文件，或同时选中 StarDict 词典的 .ifo、.idx 和 .dict 文件。
  cut-short: '{file} 不完整。'
  cut-short-at: '{file} 不完整，在“{headword}”处中断。'
  not-ifo: '{file} 不是 StarDict 的 .ifo 文件。'
  damaged: '{file} 已损坏，无法解压。'
  missing: 缺少 {file}。请同时选中这部词典的所有文件。
  not-yomitan: '{file} 不符合 Yomitan 的格式：{fault}'
  version: '“{title}”的 Yomitan 格式版本是 {version}，Wordlight 只支持 1 到 3。'
  no-terms: '“{title}”中没有词条，可能只包含词频、音调或汉字信息。'
  no-list: '{file} 中的“{headword}”没有释义列表。'
