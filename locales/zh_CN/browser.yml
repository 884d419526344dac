open-link: 用 Wordlight 打开
no-voice: 这台设备没有{language}语音。你可以在系统的语音设置中添加。
not-downloaded: 浏览器没有保存文件（{cause}）。
no-access: 浏览器不允许 Wordlight 读取你访问的网站，因此无法标记生词。
allow: 允许在所有网站上使用
