title: Settings
native:
  label: My first language is
  hint: For translations, and for words that you can guess from it.
learning: I am learning
none:
  title: You are not learning any language
  hint: Choose one in the {settings}.
link: settings
notLearning: You are not learning {language}. Switch it on in the settings.
yourLanguage: Your {language}
findLevel: Find my level
findLevelHint: Two minutes of yes or no give the best marks.
pickLevel: Or pick a level
target:
  label: Target share of new words
  hint: The share of new words that you want in a text. About 2% is easy reading.
marks:
  legend: Marks
  tint: { label: Tint, hint: A light tint and a line }
  underline: { label: Line only, hint: The quietest }
  strong: { label: Strong, hint: Dark text on a solid colour }
click:
  legend: A click on a word
  toggle: { label: Toggles it, hint: 'Known, or learning' }
  card: { label: Opens its card, hint: As a tap does }
predict:
  label: Learn from my clicks and reading
  hint: When off, marks follow your level and your own edits alone.
takeOverPdfs: Open PDFs in Wordlight
shortcuts:
  title: Shortcuts
  unset: Not set
  change: Change shortcuts
