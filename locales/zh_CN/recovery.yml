title: 你的单词数据需要修复
problem: 浏览器打不开 Wordlight 的数据库，因此暂时无法标记或保存。磁盘已满可能导致这个问题，重启浏览器也许就能解决。
cause: 浏览器的提示：{cause}
copy: Wordlight 另存了一份副本，其中有 {count} 个词，以及你的笔记和设置。这里的操作都不会改动这份副本。
no-copy: 数据库打不开，也没有可读取的副本。如果问题一直存在，请移除 Wordlight，重新安装后再用备份文件恢复。
still-closed: 仍然打不开。
back-up: 把副本存为备份
repair: 修复…
question: 要用副本重建数据库吗？
warning: 副本不含导入的词典和修改记录，它们会丢失。书签需要重新分析。
rebuild: 重建
failed: 数据库未能重建，副本完好无损。请先把副本存为备份，再移除 Wordlight，重新安装后用这个文件恢复。（{cause}）
repair-first: 数据库打不开，因此没有删除任何内容。请刷新本页进行修复。
closed: 浏览器打不开 Wordlight 的数据库。请打开学习中心进行修复。
