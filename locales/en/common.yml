# The language tag for dates, numbers and the lang attribute.
locale: en-GB
loading: Loading…
working: Working
failed: That did not work. {cause}
not-saved: Not saved. {cause}
retry: Try again
choose: Choose…
cancel: Cancel
close: Close
undo: Undo
remove: Remove
language: Language
words: { 1: '{count} word', n: '{count} words' }
status:
  known: Known
  learning: Learning
  ignored: Ignored
  name: Name
