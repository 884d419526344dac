title: Vocabulary
counting: Counting your words…
yours: Your {language}
size: '{size} words, by our estimate'
level: your approximate level
known: '{figure} marked as known'
learning: '{figure} being learned'
basis: Your level goes by the {core} or so words that you probably know. The estimate also adds up your chances with rarer ones.
test: Take the placement test
retest: Retake the placement test
tested: Last tested on {day}.
no-prediction: 'Prediction is off: this is your level plus your edits.'
bands:
  by-rank: Known, from the commonest words down
  by-level: Known in each level's word list
  detail: '{stated} marked by you and about {predicted} predicted, of {words}'
  stated: Marked by you
  predicted: Predicted
growth:
  title: Over time
  point: '{size} words on {day}'
  span: From {first} to {last}
  starts: The line starts today, and grows as you read.
  key: The estimate on each day that you read.
