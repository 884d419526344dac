not-saved: '“{lemma}”未能保存。{cause}'
none-passed: 你还没有滚动经过任何标记的词。
rest-known: { n: '已将 {count} 个词标为认识' }
no-more: 附近没有更多标记的词了。
