intro: With Anki open and its AnkiConnect add-on installed, send the words that you are learning to a deck, and read mature cards back as known.
connect: Connect to Anki
connected: Connected. Choose a deck, and each word’s card gets a “Send to Anki” button.
deck: Deck for {language}
no-deck: None
send-learning: Send words being learned
none-learning: You are learning no words in this language yet.
sent: 'Added to Anki: {added}. Already there: {duplicates}.'
read-mature: Read mature cards
none-mature: No card in “{deck}” has an interval of {days} days or more yet.
mature: Mature cards in {deck}
word-column: Each note's word, or first field
review-column: Last review
settings: If you changed AnkiConnect's settings
port: Port
key: API key
send: Send to Anki
added: Added to Anki
duplicate: Already in Anki
error:
  key: Anki wants its API key. Enter it in Wordlight's Anki settings.
  profile: Open a profile in Anki, then try again.
  deck-gone: The chosen deck is no longer in Anki. Choose another in Wordlight's Anki settings.
  no-deck: Choose a deck in Wordlight's Anki settings first.
  other: 'Anki says: {error}'
  refused: Anki refused. Try again, and answer Yes when Anki asks.
  busy: Anki is busy. Close any dialog that it shows, then try again.
  closed: Anki is not running, or lacks the AnkiConnect add-on. Open Anki and try again. To install the add-on, choose Tools, Add-ons, Get Add-ons in Anki, enter 2055492159 and restart it.
  stranger: The program on port {port} does not answer as AnkiConnect does.
