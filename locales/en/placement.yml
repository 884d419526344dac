title: '{language} placement test'
intro: You will see {total} words, which takes about two minutes. Say yes only if you know a meaning of the word. A few are invented, so guessing does not help.
keeps: The words that you have marked yourself stay as they are.
start: Start
done: Done
question: Do you know what this word means?
known: 'Yes'
unknown: 'No'
back: Back
progress: Progress
place: '{place} of {total}'
not-taken: That answer was not taken. {cause}
result:
  size: You know about {words}
  words: '{size} words'
  range: probably between {least} and {most}
  level: '{level}. Your marks now follow from this, and each click refines them.'
  claimed: You said yes to {claimed} invented words, and the estimate allows for that.
check:
  title: Check my model
  none: The model has no doubtful words to ask about.
  knew:
    1: You knew {known} of {count} word.
    n: You knew {known} of {count} words.
  missed: 'You are now learning these:'
