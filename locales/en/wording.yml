minutes: '{count} min'
hours: '{count} h'
target-hint: About 2% new words is easy reading, and 5% is a stretch. Learners in one study chose 20 to 40%.
part-of-speech:
  noun: noun
  verb: verb
  adjective: adjective
  adverb: adverb
short-part-of-speech:
  noun: noun
  verb: verb
  adjective: adj.
  adverb: adv.
