title: '{section} · Wordlight'
menu: Sections
skip: Skip to the content
pager:
  label: Pages
  previous: Previous
  next: Next
  range: '{first}–{last} of {total}'
