title: '{section} · Wordlight'
menu: Sections
skip: Skip to the content
not-saved: Not saved. {cause}
pager:
  label: Pages
  previous: Previous
  next: Next
  range: '{first}–{last} of {total}'
