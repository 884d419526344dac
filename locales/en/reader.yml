toolbar:
  contents: Contents and pages
  page: Page
  printed-as: Printed as page {label}
  zoom: Zoom
  zoom-in: Zoom in
  zoom-out: Zoom out
  preset:
    auto: Automatic
    page-width: Fit width
    page-fit: Fit page
  search: Search
  rotate: Rotate
  download: Download
  print: Print
  hand-over: Open in the browser’s viewer
  more: More
  save: Save to the reading list
  two-pages: Two pages across
  one-page: One page across
  full-screen: Full screen
  open-another: Open another PDF
  dashboard: Dashboard and settings
saving:
  bookmarked: Bookmarked, and in your reading list.
  copied: A copy is in your reading list.
  private: Nothing is saved from a private window.
search:
  field: Search in the document
  position: '{current} of {total}'
  none: No matches
  previous: Previous match
  next: Next match
  close: Close the search
navigation:
  contents: Contents
  pages: Pages
  no-contents: This PDF has no table of contents.
  sections: Sections of {title}
  back: Back to page {page}
document:
  page: Page {page}
  link: Link within the document
  comment: Comment
  field: Form field
  truncated: 'This file is incomplete: its end is missing, so some pages may be too.'
  damaged-page: Page {page} is damaged, and could not be drawn in full.
  no-text: No text to read. The pages are probably scanned pictures, in which words cannot be marked.
unsaved:
  question: Open {name}?
  cause: What you entered in this form has not been downloaded, and would be lost.
  open: Open it
printing:
  preparing: Preparing to print
  from-menu: To print this PDF, use the Print button in Wordlight’s toolbar, or press Ctrl+P.
words:
  button: Words
  title: New words
  this-page: This page
  whole: Whole document
  analysing: Analysing page {page} of {pages}
  reading: Reading page {page}…
  blank: Page {page} has no running text.
  blank-hint: References, formulas and running heads are not counted.
  none: No new words on page {page}.
  on-page: { 1: '{count} new word on page {page}', n: '{count} new words on page {page}' }
  so-far: { 1: '{count} new word so far', n: '{count} new words so far' }
  among: { 1: '{count} new word in {total} running words', n: '{count} new words in {total} running words' }
  density: '{share} new'
  density-hint: 'New-word density: the share of the running words that you do not know'
  languages: Choose your languages
  too-many: Too many? {test} or {writing}.
  take-test: Test your vocabulary
  add-writing: add your own writing
list:
  word: Word
  part-of-speech: Part of speech
  rank: Rank
  rank-hint: Its place among the language’s commonest words
  rare: rare
  count: Count
  count-hint: How often it occurs in this document
  more: Show more ({count} left)
chosen:
  title: Chosen word
  position: '{nth} of {total} · page {page}'
  previous: Previous occurrence
  next: Next occurrence
  close: Close the explanation
glossary:
  export: Export glossary
  exporting: Exporting {share}
  file: '{name} glossary.csv'
  headings: Word|Part of speech|Frequency rank|Count|First page|Meaning|Sentence
