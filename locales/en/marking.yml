not-saved: '“{lemma}” was not saved. {cause}'
none-passed: You have not scrolled past any marked words.
rest-known: { 1: '{count} word marked as known', n: '{count} words marked as known' }
no-more: No more marked words nearby.
