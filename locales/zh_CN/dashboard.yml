title: '{section} · Wordlight'
menu: 栏目
skip: 跳到正文
pager:
  label: 分页
  previous: 上一页
  next: 下一页
  range: 第 {first}–{last} 项，共 {total} 项
