title: Your writing
intro: Add what you have written, and the jargon of your own field is no longer marked, while another field's still is. Wordlight keeps each text's title and word counts, never the text. For a page or PDF that is open, choose “I wrote this” under the Wordlight button.
empty: No writing yet
empty-hint: A few papers, reports or essays are enough to start with.
offer:
  question: Do you write for work or research?
  answer: "{question} Add some of it, and your own field's jargon is not marked. Only titles and word counts are kept, under {link}."
add:
  drop: Drop files or a folder here.
  kinds: PDF, docx, odt, LaTeX, Markdown, HTML or text.
  files: Choose files
  folder: Choose a folder
  paste: Paste text
  find: Find my papers
  failed: The files could not be read. {cause}
paste:
  text: Text that you wrote
  title: Title (optional)
  add: Add this text
  untitled: Text pasted on {date}
find:
  name: Your name as an author
  ask: Ask DBLP
  asking: Asking DBLP…
  sends: This sends the name, and then the person you pick, to {host}. DBLP is the bibliography of computer science.
  mirror: Use a mirror of DBLP
  address: DBLP's address
  nobody: DBLP knows nobody of that name.
  which: Which one are you?
  which-of-many: Which one are you? These are the first {shown} of {total}. A fuller name finds fewer.
  authors: Authors
  listed:
    {
      1: 'DBLP lists {count} paper by {author}. Openly available: {open}.',
      n: 'DBLP lists {count} papers by {author}. Openly available: {open}.',
    }
  open-papers: Open papers
  fetch: { 1: 'Fetch {count} paper', n: 'Fetch {count} papers' }
  select-all: Select all
  select-none: Select none
  hosts: This asks {hosts}, and the publishers that they lead to, for the papers, without cookies.
intake:
  read: Documents read
  progress: '{done} of {total}'
  added: { 1: 'Added {count} text.', n: 'Added {count} texts.' }
  nothing: Nothing was added.
  cancelled: Cancelled. {outcome}
  not-added: Not added
  refusal: '{name}: {cause}'
  repeat: Already counted, as “{title}”.
  passed-over: { 1: 'Passed over {count} file of another kind', n: 'Passed over {count} files of other kinds' }
  model: Your model
tab:
  claim: I wrote this
  hint: Count this text's words as words that you know
  added: Added to your writing.
  private: Nothing is kept from a private window.
portrait:
  title: What your writing in {language} shows
  level: Your level is at least
  rank: Your words rank {rank} on average among the commonest.
  different: Different words
  among:
    { 1: 'In {count} word of writing. They count as known.', n: 'In {count} words of writing. They count as known.' }
  unseen: Still unseen
  chance: The chance that the next word you write is not among them. {advice}
  much-more: More writing would add a lot.
  some-more: More writing would still help.
  little-more: More of the same would add little.
  terms: Your most characteristic terms
  written-as: { 1: 'Written {count} time ({pos})', n: 'Written {count} times ({pos})' }
texts:
  title: { 1: '{count} text in {language}', n: '{count} texts in {language}' }
  list: Your texts in {language}
  remove: Remove {title}
  remove-all: Remove all
  question: Remove all your writing in {language}?
  consequence: Words that were known only from these texts will be marked again.
  removed: { 1: 'Removed {count} text.', n: 'Removed {count} texts.' }
used-in: You used this in “{title}”.
used-in-several:
  { 1: 'You used this in “{title}” and {count} other text.', n: 'You used this in “{title}” and {count} other texts.' }
