name: Import
title: Bring words in
drop: Drop a file here, or {choose}
choose: Choose a file
formats: A word list, CSV or Excel file, a Wordlight backup, or words from Anki, AnkiMorphs, Kindle, LingQ, Lute, LWT, Migaku, Pleco, Word Discoverer or Word Hunter.
pasted: Pasted words
paste: Or paste words here
read: Read these words
refused: '{file}: {cause} Nothing was changed.'
one-file: Drop one file at a time.
encoding:
  ask: Or say how it is encoded
  gb18030: Simplified Chinese (GBK, GB 18030)
  big5: Traditional Chinese (Big5)
  windows-1252: Western European (Windows-1252)
  macintosh: Western European (Mac)
source:
  1: '{name}: {count} row'
  n: '{name}: {count} rows'
source-of:
  1: '{name}: {count} row from {tool}'
  n: '{name}: {count} rows from {tool}'
sheet: Sheet
role:
  word: Words are in
  status: Status is in
  meaning: Meanings are in
  sentence: Sentences are in
heading:
  word: Word
  status: Status
  language: Language
  sentence: Sentence
  meaning: Meaning
  date: Date
  title: Source
  url: Address
column: 'Column {place}: {sample}'
every-column: Every column
no-column: No column
all-are: These words are
value:
  1: Status “{value}” ({count} row)
  n: Status “{value}” ({count} rows)
blank:
  1: Status blank ({count} row)
  n: Status blank ({count} rows)
skip: Not imported
many-values: That column has {count} different values, too many for a status. Choose another.
has-header: The first row is a header
unanswered: Answer the highlighted questions first.
arriving: '{language}, {state}'
same: Already as the list says
kept: Left as you set them
changes:
  1: This changes the older status of {count} word.
  n: This changes the older status of {count} words.
repeats:
  1: '{count} row repeated a word or gave another form of it.'
  n: '{count} rows repeated a word or gave another form of it.'
skipped:
  1: '{count} row skipped: {reason}'
  n: '{count} rows skipped: {reason}'
row: 'Row {row}: {text}'
reason:
  title: A title above the list
  no-word: Nothing in the column of words
  not-a-word: Not a word or a short phrase
  extra-cells: More cells than the header has
  no-status: A status that is not imported
  language: In a language that Wordlight does not read
  script: Not in the script of the chosen language
unlisted: '{tool} took common words as known without listing them. Your level here goes on covering those.'
set-level: Set my level to {level}, the nearest to that
level-set: Your level is set.
overrule:
  1: Replace my own choice for {count} word too
  n: Replace my own choice for {count} words too
start-marking: Start marking words in {languages}
apply:
  1: Import {count} word
  n: Import {count} words
imported:
  1: Imported {count} word.
  n: Imported {count} words.
undo: Undo the import
undone:
  1: The import was undone for {count} word.
  n: The import was undone for {count} words.
error:
  open-quote: Row {row} opens a quotation mark and does not close it, so the rest is unclear.
  not-kindle: This database could not be read as a Kindle's vocab.db ({fault}).
  too-long: This has more than {most} rows. Split it, and import each part.
  old-office: This is an old or locked Office file. Save it as .xlsx without a password, or as CSV.
  pdf: This is a PDF. Copy its words and paste them here.
  dictionary: This is a dictionary. Add it on the Dictionaries page.
  formatted: This is a formatted document. Save it as plain text, or paste its words.
  not-text: This is not a text file, or it is UTF-16 without a byte-order mark. Save the list as UTF-8.
  encoding: This file is not valid {encoding} text. Save it as “CSV UTF-8”.
  bad-json: This file is cut short or is not valid JSON ({fault}).
  other-json: This JSON is neither Wordlight's backup nor Word Hunter's.
  too-large: This file is larger than {most} MB, the most that Wordlight reads.
  empty: There are no words in it.
  anki-package: This is an Anki package. In Anki, export “Notes in Plain Text”, or connect to Anki below.
  not-workbook: This is not an .xlsx workbook. Save the list as CSV.
  unpacks: It unpacks to more than {most} MB.
  archive: This archive could not be read. {cause}
