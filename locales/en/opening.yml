# What the PDF reader shows in place of a document.
title: Wordlight reader
invitation: Read a PDF with Wordlight
stays: The file stays on your computer.
choose: Choose a PDF
drop: or drop one here
loading: Loading the PDF
received: 'Loading: {megabytes} MB'
locked:
  heading: This PDF is locked
  ask: Enter its password to read it.
  wrong: That password is not right. Try again.
  password: Password
  unlock: Unlock
failed: This file could not be opened
damaged:
  heading: This PDF is damaged
  cause: Its contents cannot be read. Try another copy of it. ({cause})
too-large:
  heading: This file is too large
  cause: Wordlight opens PDFs of up to {megabytes} MB.
broke-off: The download broke off. Reload the page to try again.
truncated:
  heading: This file is incomplete
  cause: Its end is missing. Try downloading it again.
empty:
  heading: This file is empty
  cause: It holds no data at all.
web-page:
  heading: This is a web page, not a PDF
  cause: The site may want you to sign in first.
other:
  heading: This is not a PDF
  cause: The file is in some other format.
