title: Your words need a repair
problem: The browser cannot open Wordlight's database, so nothing can be marked or saved. A full disk can cause this, and a restart of the browser may end it.
cause: 'The browser says: {cause}'
copy:
  1: Wordlight keeps a second copy, which holds {count} word and any notes and settings. Nothing here changes that copy.
  n: Wordlight keeps a second copy, which holds {count} words and any notes and settings. Nothing here changes that copy.
no-copy: The database will not open, and there is no second copy to read. If that lasts, remove Wordlight, add it again and restore a backup file.
still-closed: It still will not open.
back-up: Save the copy as a backup
repair: Repair…
question: Rebuild the database from the second copy?
warning: Imported dictionaries and the history of edits are not in the copy, and will be lost. Bookmarks will be measured again.
rebuild: Rebuild
failed: The database could not be rebuilt, and the second copy is untouched. Save it as a backup, then remove Wordlight, add it again and restore that file. ({cause})
repair-first: Nothing was deleted, because the database will not open. Load this page again to repair it.
closed: The browser cannot open Wordlight's database. Open the dashboard to repair it.
