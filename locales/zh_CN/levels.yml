a1: { name: 入门（约 A1）, reads: 认识最常见的日常用词。 }
a2: { name: 初级（约 A2）, reads: 能读简短的文章。 }
b1: { name: 中级（约 B1）, reads: 借助词典能读懂新闻。 }
b2: { name: 中高级（约 B2）, reads: 大部分文章都能读，只需查几个词。 }
c1: { name: 高级（约 C1）, reads: 能读小说和专业文章。 }
c2: { name: 精通（约 C2）, reads: 只有生僻词和术语不认识。 }
hsk1: { name: HSK 1, reads: 能读问候语和很简单的句子。 }
hsk2: { name: HSK 2, reads: 能读日常生活中的简短对话。 }
hsk3: { name: HSK 3, reads: 能读有关工作、学习和旅行的简单文章。 }
hsk4: { name: HSK 4, reads: 能读各种话题的日常文章。 }
hsk5: { name: HSK 5, reads: 花些力气能读报刊。 }
hsk6: { name: HSK 6, reads: 面向母语者的文章大多能读。 }
described: '{reads}词汇量约 {size}。'
