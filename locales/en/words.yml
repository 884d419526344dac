title: Words
search: Search words
show: Show
sort: Order
filter:
  all: All words
  stated: All that I marked
  predicted-known: Probably known
  predicted-new: Probably new
order:
  commonest: Commonest first
  rarest: Rarest first
  alphabetical: A to Z
column:
  word: Word
  rank: Rank
  chance: Chance
  why: Why
  status: Status
chance: The chance that you know it
select: Select {word}
select-page: Select this page
select-all: Select all {total}
selected: '{total} selected'
status-of: Status of {word}
predict: Let it predict
ignore: Ignore
state:
  known: known
  learning: learning
  ignored: ignored
  name: name
  predicted: predicted
set-one: '“{word}”: {state}.'
set-many:
  1: '{count} word: {state}.'
  n: '{count} words: {state}.'
unchanged: Nothing changed.
undone: Undone.
none:
  title: No words match
  search: Check the spelling, or search for the word's dictionary form.
  marked: Click a word on any page to mark it.
