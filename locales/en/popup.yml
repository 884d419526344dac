mark-site: Mark words on {host}
site-off: Marks are off on this site.
open-pdf: Open a PDF
dashboard: Dashboard
settings: Settings
this-text: This text
no-page: Open an article or a PDF to see how hard it is for you.
measuring: Measuring this text…
density: '{share} new words'
within: Within your target
above: Above your target
counts: { 1: '{count} different new word in {words} words', n: '{count} different new words in {words} words' }
skipped: { 1: 'Skipped {count} string too long to be a word.', n: 'Skipped {count} strings too long to be words.' }
open-in-reader: Open in Wordlight
start-learning: Start learning {language}
level: Your level in {language}
know-the-rest: I know the rest
know-the-rest-hint: Mark as known the marked words that you have scrolled past
details:
  title: New words and coverage
  learn:
    1: Learn this word to bring it within your target
    n: Learn these {count} words to bring it within your target
  to-learn: Words to learn
  new-words: New words
  its-new-words: Its new words
  its-other-new-words: Its other new words
  more: and {count} more
  coverage: Share known, from the commonest words to the rarest
  band: '{unknown} new of {words} words'
  up-to: to {rank}
  rarer: rarer
read-next: Read next
target: Target
links:
  rank: Rank the links
  rank-label: Rank the links on this page
  rank-hint: Fetch the articles that this page links to on its own site, and rank them
  title: Links on this page
  back: Back to bookmarks
  none: This page links to no articles on its own site.
  left-out:
    1: 'Left out: {count} link to other sites. Only this site is asked, without your cookies.'
    n: 'Left out: {count} links to other sites. Only this site is asked, without your cookies.'
