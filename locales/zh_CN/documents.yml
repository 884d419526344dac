empty: 文件是空的。
other-kind: 无法读取这类文件。请另存为 PDF、docx、odt 或纯文本。
other-archive: 这是压缩包，不是 Word 或 OpenDocument 文档。
not-utf-8: 这不是 UTF-8 编码的文本。请以该编码保存后重新添加。
damaged: 文件已损坏，或设有密码。
scan: 这份 PDF 没有可读取的文字，可能是扫描件。
too-long: 文字太多，超出了单篇文档的上限。
not-dblp: 服务器返回的不是 DBLP 的数据。请稍后再试，或改用镜像站。
host:
  login: '{host} 需要登录。'
  error: '{host} 返回了错误 {status}。'
  busy: '{host} 提示请求过于频繁，请稍后再试。'
  busy-for: '{host} 提示请求过于频繁，请在 {count} 秒后再试。'
  slow: '{host} 超过 {seconds} 秒没有响应。'
  unreachable: 无法连接到 {host}。
  no-pdf: '{host} 没有提供这篇论文的 PDF。'
