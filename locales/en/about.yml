title: Privacy and credits
lead: Wordlight has no account, server or telemetry. It works with the network off.
stored:
  title: What is stored
  intro: All of it is on this computer, and goes when you remove Wordlight. Backup files stay in your downloads.
  words: Each word that you click or import, with its status and time. For a word that you are or were learning, or imported with a sentence, its sentence and the address and title of its page.
  own: Your notes, corrections, settings, placement answers and imported dictionaries, the sites that you switched off, and a history of your edits.
  reading: Which dictionary words you have read past, without where, and your estimated vocabulary on each day.
  texts: For each bookmark, its address and word counts, when it was last measured in a tab, and the last 40 characters of its text. The addresses of those that you have read. The titles and word counts of your own writing.
  pdfs: Where you left each PDF, and a copy of any local PDF that you save to the reading list.
  online: Online look-ups that you asked for, and the settings of your Anki connection.
  private: In a private window, a word's status with its time, and nothing else.
sent:
  title: What is sent
  intro: Nothing, until you ask for one of these.
  bookmarks:
    { when: You choose bookmark folders to measure, what: 'A request for each page goes to its site, without cookies.' }
  links: { when: You rank the links on a page, what: 'A request for each article goes to that site, without cookies.' }
  extras: { when: 'You ask for online extras on a card, or opt in', what: The word goes to Wikipedia and Wiktionary. }
  papers:
    {
      when: You use “Find my papers”,
      what: 'The name that you typed goes to DBLP, then requests for papers go to the hosts that it shows.',
    }
  anki: { when: You use Anki, what: 'The words, sentences and sources go to Anki on this computer.' }
  pdf:
    {
      when: 'You choose “Open in Wordlight”, reload the reader, or hand a PDF to the browser’s viewer',
      what: 'A request for the PDF goes to its site, with your cookies.',
    }
seen:
  title: What a site can see
  marks: A site's scripts can read which of its words are marked, and so can tell that you use Wordlight. They cannot read the card, your word list or your settings.
  limits: Only text on or near the screen is marked, and a page gets only so many marks while you do nothing. To show a site nothing, switch it off in the popup.
permissions:
  title: Why each permission is needed
  sites: All sites
  for:
    sites: Marking pages, and fetching the bookmarks that you choose
    alarms: Automatic backups, and resuming a fetch
    bookmarks: The reading list
    contextMenus: “Open in Wordlight” on links
    declarativeNetRequestWithHostAccess: Showing PDFs whose headers would block the reader
    downloads: Writing backups
    offscreen: Finding the main text of pages and PDFs
    scripting: Loading the card on first use, and reading a page's text to measure it
    storage: The second copy of your words
    tts: Speaking a word with a voice on this computer
    unlimitedStorage: Keeping the browser from deleting your words when the disk is full
    webNavigation: Passing messages between frames, and noticing that you opened a page
    webRequest: Noticing that an address is a PDF
    webRequestBlocking: Keeping that PDF from the browser's own viewer
    webRequestFilterResponse: Handing that PDF to the reader without a second request
credits:
  title: Where the word data comes from
  source: '{title}, by {authors} ({licence}).'
  uses:
    frequencies: word frequencies
    forms: word forms
    names: names
    meanings: meanings
    translations: translations
    pronunciation: pronunciation
    levels: levels
    pictures: pictures
  usedFor: For {uses}.
licence:
  title: Licence
  text: Wordlight {version} is free software under the GNU General Public License, version 3 or later, and comes with no warranty. Its word data and libraries keep their own licences.
  link: Read all the licences
