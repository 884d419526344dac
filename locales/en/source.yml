downloading: Wordlight is downloading this PDF…
local: The browser will not hand over this local file
local-chrome: It may have moved, or "Allow access to file URLs" is off in Wordlight’s details. You can still choose it here.
local-firefox: Firefox lets no extension open a file by its address. You can choose it here.
not-fetched: This file could not be fetched
no-answer: The site did not answer. Check your connection.
moved: The site did not answer, or no longer has the file at this address.
status: The site answered with error {status}.
status-sign-in: The site answered with error {status}. You may need to sign in there first.
no-copy: This saved PDF is not here
no-copy-why: It was saved in another browser, or removed with its bookmark.
bad-address: This address cannot be opened
bad-address-why: The reader opens web addresses and local files.
