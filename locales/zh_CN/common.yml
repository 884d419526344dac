locale: zh-CN
loading: 正在加载…
working: 正在处理
failed: 操作未成功。{cause}
not-saved: 未能保存。{cause}
retry: 重试
choose: 请选择…
cancel: 取消
close: 关闭
undo: 撤销
remove: 移除
language: 语言
words: '{count} 个词'
status:
  known: 已认识
  learning: 学习中
  ignored: 已忽略
  name: 专有名词
