name: Export
title: Take words out
words: Words
all: All
csv: Spreadsheet (CSV)
list: Plain list
anki: File for Anki
none: No such words yet.
done:
  1: Exported {count} word as {file}.
  n: Exported {count} words as {file}.
