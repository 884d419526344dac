description: 在网页和 PDF 中标出你不认识的词，给出释义，并按难度推荐下一篇读什么。离线可用，保护隐私。
next-word: 跳到下一个标记的词
previous-word: 跳到上一个标记的词
toggle-word: 切换当前词的状态
toggle-marks: 在此网站上开启或关闭标记
know-the-rest: 其余的我都认识
