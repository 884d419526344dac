section: Import and backup
title: Backup
holds: One file holds your words, sentences, notes, own writing and settings. Restoring merges it with what is here, and the newer edit of each word wins, so it also keeps two computers in step.
leaves-out: It leaves out imported dictionaries and PDFs that you saved from this computer, so keep their files. Bookmarks belong to the browser, and the history of edits stays here.
none: You have no backup yet.
last:
  1: 'Last backup: {when}, with {count} change since.'
  n: 'Last backup: {when}, with {count} changes since.'
recovered: The browser lost Wordlight's database. Your words were restored from the second copy.
recovered-on: The browser lost Wordlight's database. It was restored from the second copy on {when}.
automatic-failed: The automatic backup failed. {cause}
automatic: Back up my words automatically
automatic-hint: Removing Wordlight deletes your words. This saves a file in your downloads, under “Wordlight backups”, on each day that they change, and keeps up to seven.
due: '{count} changes are in no backup.'
now: Back up now
dismiss: Dismiss
saved: Saved in your downloads, under “Wordlight backups”.
saved-as: Saved as {path}.
restore: Restore a backup
restored:
  1: Restored {words} and {count} other record. Your newer edits were kept.
  n: Restored {words} and {count} other records. Your newer edits were kept.
nothing-newer: This backup holds nothing newer than what you have. Nothing changed.
not-ours: This is not a Wordlight backup.
newer: A newer Wordlight wrote this backup (format {version}). Update Wordlight to restore it.
damaged:
  json: 'This backup is damaged: it is cut short or is not valid JSON ({fault}).'
  envelope: This backup is damaged ({fault}).
  table: 'This backup is damaged: it holds “{table}”, which this Wordlight does not know.'
  row: 'This backup is damaged: row {row} of “{table}” is bad ({fault}).'
  setting: The setting has a value that it cannot take
  checksum: 'This backup is damaged: it has changed since it was written. If you edited it on purpose, take out its “checksum”.'
delete:
  start: Delete everything…
  question: Delete everything?
  warning: This deletes all your words, notes, history, dictionaries, saved PDFs and settings from this browser, and cannot be undone. A backup does not bring back the history, dictionaries or PDFs. Backup files stay where they are.
  with: Back up, then delete
  without: Delete without a backup
  done: Everything was deleted.
  done-with: Saved as {path}. Everything was deleted.
