title: Reading list
difficulty: Difficulty
texts: Texts
target: '{language} target'
empty:
  title: Nothing to rank yet
  how: Bookmark a few articles or PDFs, and they are ranked here by how well they fit your target.
  filtered: No text matches.
  all-read: Nothing is left unread.
  unmeasured: Wordlight can rank your bookmarks by how many of their words are new to you.
unmeasured: { 1: '{count} bookmark not measured yet', n: '{count} bookmarks not measured yet' }
choose-folders: Choose folders
measuring: Measuring
progress: '{done} of {total}'
stop: Stop
just-read: 'Marked as read: {title}'
failed: '{count} could not be measured'
failed-hint: Each is measured when you next open it.
retry-failed: Try again now
refetch: Fetch all again
refetch-hint: Figures follow your vocabulary by themselves. Fetch again if the pages have changed.
within: Within your target
harder: Harder than your target
all-harder: All above your target, easiest first
not-measured: Not measured
show-more: Show more ({count} left)
filter:
  search: Search
  search-label: Search titles and addresses
  all-languages: All languages
  folder: Folder
  all-folders: All folders
  show: Show
  unread: Unread
  read: Read
  all: All
picker:
  label: Folders to measure
  promise: Each page is fetched once, without your cookies. Only its word counts are kept.
  measure: Measure
  measure-some: { 1: 'Measure {count} bookmark', n: 'Measure {count} bookmarks' }
row:
  tick:
    read: 'Read: {title}'
    bookmarked: 'Bookmarked: {title}'
  tick-hint:
    read: Tick it once you have read it
    bookmarked: Bookmark it
  this-computer: This computer
  density: New words, against your target of {target}
plot:
  label: How many {language} texts there are at each share of new words
  bar: { 1: '{count} text with {from} to {to} new words', n: '{count} texts with {from} to {to} new words' }
  last-bar: { 1: '{count} text with over {from} new words', n: '{count} texts with over {from} new words' }
  target: Target
  caption:
    1: '{language}: {count} text by share of new words. Within your target: {within}.'
    n: '{language}: {count} texts by share of new words. Within your target: {within}.'
