import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeCounts, sameTextAs, timesWritten } from './counts';

test('adds parts of speech up, and knows which document uses a word most', () => {
  const merged = mergeCounts([
    [
      ['parse', 'noun', 1],
      ['parse', 'verb', 2],
    ],
    [
      ['parse', 'verb', 5],
      ['tree', 'noun', 1],
    ],
  ]);
  expect(merged.get('parse')).toMatchObject({ count: 8, documents: 2, mostIn: 1, pos: 'verb' });
  expect(merged.get('tree')).toMatchObject({ count: 1, documents: 1, mostIn: 1 });
});

test('the order of the documents does not change the counts', () => {
  const word = fc.tuple(fc.constantFrom('a', 'b', 'constructor', '__proto__'), fc.constant('noun'), fc.nat(9));
  fc.assert(
    fc.property(fc.array(fc.array(word)), (documents) => {
      expect(timesWritten(mergeCounts(documents.toReversed()))).toEqual(timesWritten(mergeCounts(documents)));
    }),
    { seed: 1 },
  );
});

test('a revision is the same text, and one that shares half its words is not', () => {
  const text = (from, to) => Array.from({ length: to - from }, (_, n) => [`w${from + n}`, 'noun', 1]);
  expect(sameTextAs(text(0, 100))(text(5, 105))).toBe(true);
  expect(sameTextAs(text(0, 100))(text(30, 130))).toBe(false);
  expect(sameTextAs(text(0, 10))(text(0, 100))).toBe(false);
});
