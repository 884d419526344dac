section: 导入与备份
title: 备份
holds: 一个文件即可保存你的单词、例句、笔记、写作和设置。恢复时会与现有内容合并，每个词以较新的修改为准，所以也可以用来同步两台电脑。
leaves-out: 备份不含导入的词典和你从本机保存的 PDF，请保留它们的原文件。书签由浏览器保管，修改记录只留在本机。
none: 你还没有备份。
last: 上次备份：{when}，此后有 {count} 处修改。
recovered: 浏览器丢失了 Wordlight 的数据库，你的单词已从副本恢复。
recovered-on: 浏览器丢失了 Wordlight 的数据库，已于 {when} 从副本恢复。
automatic-failed: 自动备份失败。{cause}
automatic: 自动备份我的单词
automatic-hint: 移除 Wordlight 会删除你的单词。开启后，每逢有修改的日子都会在下载文件夹的“Wordlight backups”中保存一个文件，最多保留七个。
due: 有 {count} 处修改尚未备份。
now: 立即备份
dismiss: 知道了
saved: 已保存到下载文件夹的“Wordlight backups”中。
saved-as: 已保存为 {path}。
restore: 恢复备份
restored: 已恢复 {words}和 {count} 条其他记录。你较新的修改都已保留。
nothing-newer: 这个备份里没有比现有内容更新的数据，未作任何改动。
not-ours: 这不是 Wordlight 的备份。
newer: 这个备份来自更新版本的 Wordlight（格式 {version}）。请先更新 Wordlight 再恢复。
damaged:
  json: 备份已损坏：文件不完整，或不是有效的 JSON（{fault}）。
  envelope: 备份已损坏（{fault}）。
  table: 备份已损坏：其中的“{table}”是当前版本无法识别的内容。
  row: 备份已损坏：“{table}”的第 {row} 行有误（{fault}）。
  setting: 这项设置的值无效
  checksum: 备份已损坏：文件在保存后被改动过。如果是你有意修改的，请删去其中的“checksum”。
delete:
  start: 删除全部数据…
  question: 要删除全部数据吗？
  warning: 这会从此浏览器中删除你的全部单词、笔记、修改记录、词典、保存的 PDF 和设置，且无法撤销。备份无法找回修改记录、词典和 PDF。已有的备份文件不受影响。
  with: 先备份再删除
  without: 不备份，直接删除
  done: 已删除全部数据。
  done-with: 已保存为 {path}，并已删除全部数据。
