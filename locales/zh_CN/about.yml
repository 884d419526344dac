title: 隐私与致谢
lead: Wordlight 没有账号，没有服务器，也不收集使用数据。断网时照常可用。
stored:
  title: 保存了什么
  intro: 以下内容都只在这台电脑上，移除 Wordlight 时会一并删除。备份文件会留在下载文件夹中。
  words: 你点击或导入的每个词，及其状态和时间。正在学习、曾经学习或连同例句导入的词，还会保存所在的句子，以及页面的网址和标题。
  own: 你的笔记、更正、设置、词汇量测试的答案、导入的词典、关闭了标记的网站，以及修改记录。
  reading: 你读到过词典中的哪些词（不含出处），以及每天的词汇量估计值。
  texts: 书签的网址、词频、上次在标签页中分析的时间和正文的最后 40 个字符；已读文章的网址。你自己所写文章的标题和词频。
  pdfs: 每份 PDF 读到的位置，以及你存入阅读清单的本地 PDF 的副本。
  online: 你请求过的在线查询结果，以及 Anki 连接设置。
  private: 在无痕窗口中，只保存词的状态和修改时间。
sent:
  title: 发送了什么
  intro: 除非你主动使用以下功能，否则不会发送任何内容。
  bookmarks: { when: 选择要分析的书签文件夹, what: 向各网站请求相应页面，不带 Cookie。 }
  links: { when: 为页面上的链接排序, what: 向该网站请求各篇文章，不带 Cookie。 }
  extras: { when: 在词卡上请求或开启在线补充内容, what: 把这个词发送给维基百科和维基词典。 }
  papers: { when: 查找自己的论文, what: 把你输入的姓名发送给 DBLP，再向它列出的网站请求论文。 }
  anki: { when: 使用 Anki, what: 把词、句子和出处发送给这台电脑上的 Anki。 }
  pdf:
    {
      when: 选择“用 Wordlight 打开”、刷新阅读器，或改用浏览器自带的阅读器,
      what: 向该网站请求这份文件，带上你的 Cookie。,
    }
seen:
  title: 网站能看到什么
  marks: 网站的脚本能读到它的哪些词有标记，因此能知道你在使用 Wordlight。它们读不到词卡、你的词表和设置。
  limits: 只有屏幕内及附近的文字才会被标记；你没有任何操作时，一个页面能得到的标记数量有限。如果不想让某个网站看到标记，可以在弹出窗口中关闭该网站的标记。
permissions:
  title: 各项权限的用途
  sites: 所有网站
  for:
    sites: 标记网页，并获取你选择的书签
    alarms: 自动备份，以及继续未完成的获取
    bookmarks: 阅读清单
    contextMenus: 在链接的右键菜单中用 Wordlight 打开
    declarativeNetRequestWithHostAccess: 显示那些因响应头而无法在阅读器中打开的 PDF
    downloads: 写入备份文件
    offscreen: 提取网页和 PDF 的正文
    scripting: 首次使用时加载词卡，并读取页面文字以计算生词率
    storage: 保存词表的第二份副本
    tts: 用这台电脑上的语音朗读单词
    unlimitedStorage: 防止浏览器在磁盘将满时删除你的词
    webNavigation: 在页面的各个框架间传递消息，并得知你打开了新页面
    webRequest: 识别某个网址是否为 PDF
    webRequestBlocking: 让该 PDF 不在浏览器自带的阅读器中打开
    webRequestFilterResponse: 把该 PDF 直接交给阅读器，无需再次请求
credits:
  title: 词汇数据的来源
  source: '{title}，作者：{authors}（{licence}）。'
  uses:
    frequencies: 词频
    forms: 词形
    names: 专有名词
    meanings: 释义
    translations: 翻译
    pronunciation: 读音
    levels: 等级
    pictures: 配图
  usedFor: 用于{uses}。
licence:
  title: 许可证
  text: Wordlight {version} 是自由软件，依照 GNU 通用公共许可证第 3 版或更新版本发布，不提供任何担保。词汇数据和所用的程序库沿用各自的许可证。
  link: 查看全部许可证
