name: 导入
title: 导入单词
drop: 把文件拖到这里，或 {choose}
choose: 选择文件
formats: 支持单词表、CSV 或 Excel 文件、Wordlight 备份，以及从 Anki、AnkiMorphs、Kindle、LingQ、Lute、LWT、Migaku、Pleco、Word Discoverer 或 Word Hunter 导出的单词。
pasted: 粘贴的单词
paste: 也可以把单词粘贴到这里
read: 读取这些单词
refused: '{file}：{cause}未作任何改动。'
one-file: 一次只能拖入一个文件。
encoding:
  ask: 或者选择文件的编码
  gb18030: 简体中文（GBK、GB 18030）
  big5: 繁体中文（Big5）
  windows-1252: 西欧语言（Windows-1252）
  macintosh: 西欧语言（Mac）
source: '{name}：{count} 行'
source-of: '{name}：{count} 行，来自 {tool}'
sheet: 工作表
role:
  word: 单词所在列
  status: 状态所在列
  meaning: 释义所在列
  sentence: 例句所在列
heading:
  word: 单词
  status: 状态
  language: 语言
  sentence: 例句
  meaning: 释义
  date: 日期
  title: 来源
  url: 网址
column: 第 {place} 列：{sample}
every-column: 所有列
no-column: 无
all-are: 这些词的状态
value: 状态“{value}”（{count} 行）
blank: 状态为空（{count} 行）
skip: 不导入
many-values: 这一列有 {count} 种不同的值，不像是状态。请另选一列。
has-header: 第一行是表头
unanswered: 请先填写高亮的选项。
arriving: '{language}，{state}'
same: 已与列表一致
kept: 保留你的标记
changes: 这会改变 {count} 个词原有的状态。
repeats: 有 {count} 行是重复的词，或同一个词的其他形式。
skipped: 跳过 {count} 行：{reason}
row: 第 {row} 行：{text}
reason:
  title: 列表上方的标题
  no-word: 单词列为空
  not-a-word: 不是单词或短语
  extra-cells: 单元格比表头多
  no-status: 属于不导入的状态
  language: Wordlight 不支持这种语言
  script: 不是所选语言的文字
unlisted: '{tool} 默认你认识常用词，没有把它们列出来。在这里，这些词由你的水平来涵盖。'
set-level: 把我的水平设为最接近的 {level}
level-set: 水平已设置。
overrule: 同时覆盖我自己标记的 {count} 个词
start-marking: 开始标记{languages}生词
apply: 导入 {count} 个词
imported: 已导入 {count} 个词。
undo: 撤销导入
undone: 已撤销 {count} 个词的导入。
error:
  open-quote: 第 {row} 行的引号没有闭合，后面的内容无法识别。
  not-kindle: 无法把这个数据库当作 Kindle 的 vocab.db 读取（{fault}）。
  too-long: 内容超过 {most} 行。请拆分后分别导入。
  old-office: 这是旧版或加密的 Office 文件。请另存为不带密码的 .xlsx 或 CSV。
  pdf: 这是 PDF 文件。请复制其中的单词，粘贴到这里。
  dictionary: 这是一部词典。请在“词典”页面添加。
  formatted: 这是带格式的文档。请另存为纯文本，或直接粘贴其中的单词。
  not-text: 这不是文本文件，或者是没有字节顺序标记的 UTF-16 文件。请把列表另存为 UTF-8。
  encoding: 这个文件不是有效的 {encoding} 文本。中文版 Excel 保存的 CSV 通常是 GBK 编码，请在下方选择，或另存为“CSV UTF-8”。
  bad-json: 文件不完整，或不是有效的 JSON（{fault}）。
  other-json: 这个 JSON 文件既不是 Wordlight 的备份，也不是 Word Hunter 的备份。
  too-large: 文件超过了 Wordlight 能读取的上限 {most} MB。
  empty: 里面没有单词。
  anki-package: 这是 Anki 牌组包。请在 Anki 中以纯文本格式导出笔记，或在下方连接 Anki。
  not-workbook: 这不是 .xlsx 工作簿。请把列表另存为 CSV。
  unpacks: 解压后超过 {most} MB。
  archive: 无法读取这个压缩文件。{cause}
