import fc from 'fast-check';
import { expect, test } from 'vitest';
import { termFor } from '../../learner/term';
import { countBefore, locate, Tally } from './tally';

test('adds up pages, and lists the unknown words by frequency with their usual part of speech', () => {
  const tally = new Tally('en');
  const page = (number, counts, pos) =>
    tally.add(number, {
      language: 'en',
      runningWords: 10,
      lemmas: ['the', 'clot', 'vein'],
      counts,
      partsOfSpeech: ['other', pos, 'noun'],
    });
  page(3, [4, 1, 2], 'verb');
  page(1, [4, 1, 2], 'noun');
  page(2, [4, 1, 2], 'noun');
  const { nwd, words } = tally.list(tally.profile(), [
    ['clot', 'new', 9000],
    ['vein', 'learning', null],
  ]);
  expect(nwd).toBe(9 / 30);
  expect(words).toMatchObject([
    { lemma: 'vein', count: 6, mark: 'learning', rank: null },
    { lemma: 'clot', count: 3, pos: 'noun', rank: 9000 },
  ]);
});

test('numbers the occurrences in page order, in whatever order the pages were analysed', () => {
  const entries = fc.uniqueArray(fc.tuple(fc.nat(50), fc.integer({ min: 1, max: 4 })), { selector: ([page]) => page });
  fc.assert(
    fc.property(entries, (counts) => {
      const word = { pages: new Map(counts) };
      const expected = counts.flatMap(([page, count]) => Array(count).fill(page)).sort((a, b) => a - b);
      expected.forEach((page, nth) =>
        expect(locate(word, nth)).toEqual({ page, index: nth - countBefore(word, page) }),
      );
      expect(countBefore(word, Infinity)).toBe(expected.length);
    }),
    { seed: 1 },
  );
});

test('lists an irregular form under its lemma, and counts only the forms that are unknown', () => {
  const tally = new Tally('en');
  const [seek, sought] = ['seek', termFor('seek', 'sought')];
  tally.add(1, {
    language: 'en',
    runningWords: 10,
    lemmas: [seek, sought],
    counts: [1, 2],
    partsOfSpeech: ['verb', 'verb'],
  });
  const list = (...terms) =>
    tally.list(
      tally.profile(),
      terms.map((term) => [term, 'new', 900]),
    ).words;
  expect(list(sought)).toMatchObject([{ lemma: 'seek', count: 2, pages: new Map([[1, 2]]) }]);
  expect(list(seek, sought)).toMatchObject([{ lemma: 'seek', count: 3, pages: new Map([[1, 3]]) }]);
});
