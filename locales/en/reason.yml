# Why a word is or is not marked. `known` is the reason for leaving it unmarked, and `new` for marking it.
stated:
  known: You marked it as known
  learning: You started learning it
  ignored: You chose to ignore it
  name: You marked it as a name
stated-on:
  known: You marked it as known on {day}
  learning: You started learning it on {day}
  ignored: You chose to ignore it on {day}
  name: You marked it as a name on {day}
name: It looks like a name
written: { 1: You used it once in your own writing, n: 'You used it {count} times in your own writing' }
written-level: Within the level of your own writing
written-relative: Related to “{word}”, which you used in your own writing
written-piece: It looks like a piece of “{word}”, which you used in your own writing
opposite: The opposite of “{word}”, which you know
answered:
  known: You knew it in the placement test
  new: You did not know it in the placement test
left-alone:
  known: You have read past it without a click
  new: You have left its mark in place before
level:
  known: Within the level that you chose
  new: Beyond the level that you chose
common:
  known: As common as other words you know
  new: Rarer than most words you know
familiar:
  known: Not frequent, but learners meet it early
  new: Not rare, but learners find it hard
listed:
  known: In the word lists up to your level
  new: In the word list of a higher level
unlisted: Too rare or too new for the word lists
parts: 'Made of words you know: {parts}'
family:
  known: It comes from “{base}”, which you know
  new: It comes from “{base}”, which you are learning
cognate: Close to {language} “{word}”
irregular: An irregular form of “{lemma}”
