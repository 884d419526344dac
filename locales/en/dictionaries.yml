title: Dictionaries
translations:
  title: Translations
  offline: The card translates into {language}, with no connection.
  others: The card explains words in {language}, and can translate them into {others}. For another language, import a dictionary.
own:
  title: Your dictionaries
  intro: Import a Yomitan zip, or a StarDict dictionary’s .ifo, .idx and .dict files together. The card opens the first that has the word, and folds the others. They stay on this device and are not part of a backup.
  none: No dictionaries imported
  built-in: The card uses the built-in one.
up: Move {title} up
down: Move {title} down
remove: Remove {title}
remove-question: Remove “{title}”?
remove-warning: You will need its file to import it again.
headwords: Its headwords are in
import: Import a dictionary…
importing: Importing “{title}”
imported:
  1: 'Imported “{title}” for {language}: {count} word.'
  n: 'Imported “{title}” for {language}: {count} words.'
not-imported: Not imported. {cause}
online:
  title: Online extras
  intro: Under More, the card can fetch Wikipedia’s summary and Wiktionary’s entry. Wikimedia then sees the word and your IP address, and nothing of the page. Replies are kept on this device.
  always: Load them for every card, except in private windows
  forget: Clear saved replies
  forgotten: Saved replies cleared.
error:
  cancelled: You cancelled it.
  language: '“{title}” is for the language “{language}”, which Wordlight does not read.'
  no-text: '“{title}” has no definitions in text.'
  interrupted: The import was interrupted. Start it again.
  too-large: Wordlight imports dictionaries of up to {most} MB.
  not-zip: '{file} is damaged, or is not a zip file.'
  unpack: Unpack {file} first, and choose the files in it.
  other-zip: '{file} holds neither Yomitan’s index.json nor a StarDict .ifo file.'
  other-files: Choose a Yomitan zip, or a StarDict dictionary’s .ifo, .idx and .dict files together.
  cut-short: '{file} is cut short.'
  cut-short-at: '{file} is cut short, at “{headword}”.'
  not-ifo: '{file} is not a StarDict .ifo file.'
  damaged: '{file} is damaged and cannot be unpacked.'
  missing: '{file} is missing. Choose all of the dictionary’s files together.'
  not-yomitan: '{file} is not in Yomitan’s format: {fault}'
  version: '“{title}” has Yomitan format {version}. Wordlight reads 1 to 3.'
  no-terms: '“{title}” defines no words. It may hold only frequencies, pitch or kanji.'
  no-list: In {file}, “{headword}” has no list of definitions.
