downloading: Wordlight 正在下载这个 PDF…
local: 浏览器不允许读取这个本地文件
local-chrome: 文件可能已被移动，或者 Wordlight 详情页中的“允许访问文件网址”没有开启。你仍然可以在这里选择它。
local-firefox: Firefox 不允许扩展通过地址打开本地文件。你可以在这里选择它。
not-fetched: 无法获取这个文件
no-answer: 网站没有响应。请检查网络连接。
moved: 网站没有响应，或者文件已不在这个地址。
status: 网站返回了错误 {status}。
status-sign-in: 网站返回了错误 {status}。你可能需要先登录该网站。
no-copy: 找不到这个已保存的 PDF
no-copy-why: 它保存在另一个浏览器中，或者已随书签一起删除。
bad-address: 无法打开这个地址
bad-address-why: PDF 阅读器只能打开网址和本地文件。
