import { expect, test } from 'vitest';
import { Exposure } from './exposure';

const lexicon = { rank: (lemma) => (lemma === 'the' ? 1 : 20_000) };

/** How many distinct words get a verdict when each passage has ten, padded with everyday words. */
function harvest(exposure, padding) {
  let count = 0;
  const passage = () => [...Array.from({ length: 10 }, (_, at) => `word${count + at}`), ...Array(padding).fill('the')];
  while (exposure.admit(passage(), lexicon)) count += 10;
  return count;
}

test('a list is cut off at 400 words, and one padded to look like prose at 2,400', () => {
  expect(harvest(new Exposure(), 0)).toBe(400);
  expect(harvest(new Exposure(), 10)).toBe(2400);
});

test('words already shown are still admitted after the cut-off', () => {
  const exposure = new Exposure();
  harvest(exposure, 0);
  expect(exposure.admit(['word1', 'word2'], lexicon)).toBe(true);
  expect(exposure.admit(['word1', 'another'], lexicon)).toBe(false);
});
