import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PassageBuilder, PIECE_LENGTH, pieceStart } from './passage-builder';

const data = fc.string({ unit: fc.constantFrom('a', 'é', '字', '😀', ' ', '\n', '\t', '.', '1') });

test('every run stands character for character in its node, and no letter is lost', () => {
  const step = fc.oneof(fc.constantFrom('gap', 'end'), fc.record({ data, keepsLines: fc.boolean() }));
  fc.assert(
    fc.property(fc.array(step), (steps) => {
      const builder = new PassageBuilder();
      for (const next of steps) {
        if (typeof next === 'string') builder[next]();
        else builder.add(next, next.data, 0, next.keepsLines);
      }
      builder.end();
      const spaced = (text) => text.replace(/\s/g, ' ');
      for (const { text, runs } of builder.passages) {
        for (const { node, nodeOffset, offset, length } of runs) {
          expect(spaced(text.slice(offset, offset + length))).toBe(
            spaced(node.data.slice(nodeOffset, nodeOffset + length)),
          );
        }
      }
      const letters = (texts) => texts.join('').replace(/\P{L}/gu, '');
      expect(letters(builder.passages.map(({ text }) => text))).toBe(letters(steps.map((next) => next.data ?? '')));
    }),
    { seed: 1 },
  );
});

test('the pieces of a long text cover it in order, and are cut between words', () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom('word ', 'longer ', 'end. ', 'line\n\n'), { minLength: 900, maxLength: 1500 }),
      (words) => {
        const text = words.join('');
        const count = Math.ceil(text.length / PIECE_LENGTH);
        const pieces = Array.from({ length: count }, (_, piece) =>
          text.slice(pieceStart(text, piece), pieceStart(text, piece + 1)),
        );
        expect(pieces.join('')).toBe(text);
        for (const piece of pieces) expect(piece).toMatch(/(^|\s)$/);
      },
    ),
    { seed: 1, numRuns: 20 },
  );
});
