title: 欢迎使用 Wordlight
lead: 它会在任何网页和 PDF 上标出你可能不认识的词。所有数据只保存在这台电脑上。
hover:
  action: 把鼠标停在
  mark: 有标记
  hint: '{action}{mark}的词上，查看释义。'
know:
  action: 点击有标记的词
  hint: '{action}，表示你认识它。各处的标记会一起消失。'
learn:
  action: 点击其他任何词
  mark: 学习
  hint: '{action}，开始{mark}它。'
done:
  title: 设置完成
  read: 打开一篇文章或一份 PDF，开始阅读吧。点击 Wordlight 按钮，可以看到这篇文章对你有多难，以及接下来该读哪个书签。
  pin: 按钮在工具栏的拼图图标里，可以把它固定到工具栏。
  more: 快捷键和标记样式在{settings}中。另见{privacy}。
  privacy: 隐私说明
