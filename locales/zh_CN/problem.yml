no-text: 没有可读取的文字。
too-short: 文字太少（不足 {words} 个词），无法计算生词率。
too-long: 文章太长（超过 {characters}个字符），无法计算生词率。
pdf-elsewhere: 这份 PDF 正由浏览器自带的阅读器打开。
other-language: 这篇文章是{language}的，你没有在学这门语言。
unknown-language: 这篇文章用的不是你在学的语言。
closed-page: 浏览器不允许扩展程序读取这个页面。
unreachable: 无法连接到该网站。
too-slow: 网站超过 {seconds} 秒没有响应。
too-large: 文件超过 {megabytes} MB。
login: 该网站需要登录。
too-many-requests: 网站提示请求过于频繁，请稍后再试。
gone: 页面已不存在（错误 {status}）。
http-error: 网站返回了错误 {status}。
redirected: 该链接会跳转到别的地址，因此没有继续读取。
not-a-text: 这既不是网页，也不是 PDF。
locked-pdf: 这份 PDF 需要密码。
damaged-pdf: 这份 PDF 已损坏。
interrupted: 分析多次被中断。
