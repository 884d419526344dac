# The stores allow 132 characters.
description: Marks the words you don’t know on web pages and PDFs, explains them, and ranks what to read next. Offline and private.
next-word: Go to the next marked word
previous-word: Go to the previous marked word
toggle-word: Toggle the current word
toggle-marks: Switch marks off or on for this site
know-the-rest: I know the rest
