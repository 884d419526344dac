title: '{section} · Wordlight'
menu: 栏目
skip: 跳到正文
