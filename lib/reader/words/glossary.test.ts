import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { glossaryCsv } from './glossary';

const row = { lemma: 'abstruse', pos: 'adjective', rank: null, count: 2, page: 1, meaning: '', sentence: '' };

test('keeps commas, quotes and accents', () => {
  const csv = glossaryCsv([{ ...row, meaning: 'hard; "obscure"', sentence: 'Très,\nabstruse.' }]);
  expect(csv.startsWith('\ufeff')).toBe(true);
  expect(Papa.parse(csv).data[1]).toEqual([
    'abstruse',
    'adjective',
    '',
    '2',
    '1',
    'hard; "obscure"',
    'Très, abstruse.',
  ]);
});

test('no cell is a formula, at whichever character a spreadsheet cuts the file', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'=+-@＝;,"\t\r\n\0 a1') });
  fc.assert(
    fc.property(cell, cell, cell, (lemma, meaning, sentence) => {
      const pieces = glossaryCsv([{ ...row, lemma, meaning, sentence }]).split(/[,;\t\r\n]/);
      expect(pieces.filter((piece) => /^[\s"]*[=+\-@＝]/.test(piece))).toEqual([]);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
