speak: Speak
rank: Number {rank} among the commonest words
band:
  very-common: Very common
  common: Common
  less-common: Less common
  rare: Rare
  very-rare: Very rare
meaning: Meaning
no-entry: The offline dictionary has no entry for this word.
made-of: 'No dictionary entry. It appears to be made of:'
in-general: in general
in-general-hint: A translation of the word, which may be of another meaning
close-to: Close to {words}
way-to: A way to {word}
kind-of: A kind of {word}
or: Or {meaning}
other-meanings: { 1: '{count} other meaning', n: '{count} other meanings' }
fact:
  gender: Gender
  simplified: Simplified
  traditional: Traditional
  hsk: HSK
  measure-words: Measure words
gender:
  masculine: masculine
  feminine: feminine
  neuter: neuter
reason: '{reason}.'
save-phrase: Save phrase
phrase-saved: Saved
choice:
  known: I know it
  learning: Learning
  ignored: Ignore
more: More
less: Less
open-in: Open in
outcome:
  known: Marked as known
  learning: Now learning
  ignored: Ignored
  name: Marked as a name
notice:
  about: '{outcome}: {word}'
  changed-since: Not undone. It has been changed again since.
  not-undone: Not undone. {cause}
note:
  label: Your note
  add: Add a note
  lost: Your note “{note}” was not saved. {cause}
  too-fast: This page is saving notes too quickly.
fix:
  title: Wrong word?
  name: This is a name
  split: Split {words}
  join: Join {words}
  lemma: Dictionary form
  save: Save
  now-split: Split into {words}
  now-joined: Joined into {words}
  now-lemma: '“{form}” now counts as “{lemma}”'
online:
  label: online
  service:
    Wikipedia: Wikipedia
    Wiktionary: Wiktionary
  no-entry: '{service} has no entry for this word.'
  credit: From {page}, CC BY-SA 4.0
  page: '“{title}” on {service}'
  busy-seconds: '{service} is busy. Try again in {seconds} s.'
  busy-minutes: '{service} is busy. Try again in {minutes} min.'
  unreachable: '{service} could not be reached. Check your connection.'
  http-error: '{service} answered with error {status}.'
  unreadable: '{service} sent a reply that Wordlight cannot read.'
translate:
  title: Translate the sentence
  on-device: on this device
  may-download: may download a language
  working: Translating…
  failed: The browser could not translate this. {cause}
