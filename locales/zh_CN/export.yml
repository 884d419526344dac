name: 导出
title: 导出单词
words: 范围
all: 全部
csv: 表格（CSV）
list: 纯文本列表
anki: Anki 文件
none: 还没有这类单词。
done: 已把 {count} 个词导出为 {file}。
