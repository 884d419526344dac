import fc from 'fast-check';
import { expect, test } from 'vitest';
import { correct, noCorrections } from './corrections';
import { otherCuts } from './other-cuts';

const language = { lemmaOf: (word) => word, lexicon: { rank: (lemma) => (lemma === 'see' ? 1 : Infinity) } };

function occurrencesOf(words) {
  let start = 0;
  return words.map((form) => ({ start, end: (start += form.length), form, lemma: form, pos: 'noun', name: false }));
}

function recut(words, ...cuts) {
  const corrections = { ...noCorrections(), cuts: new Map(cuts.map((cut) => [cut.join(''), cut])) };
  return correct(words.join(''), occurrencesOf(words), corrections, language).map(({ form }) => form);
}

test('a piece that a split made can be joined to its neighbour', () => {
  expect(recut(['研究生', '命'], ['研究', '生'], ['生命'])).toEqual(['研究', '生命']);
});

test('a join leaves other words that hold its characters whole', () => {
  expect(recut(['学生', '命令'], ['生命'])).toEqual(['学生', '命令']);
});

test('a corrected form gets its lemma and stops being a name', () => {
  const corrections = { ...noCorrections(), lemmas: new Map([['saw', 'See']]) };
  const found = [{ ...occurrencesOf(['saw'])[0], name: true }];
  expect(correct('Saw', found, corrections, language)).toMatchObject([{ lemma: 'see', name: false }]);
});

test('every cut that is offered takes effect and keeps the text whole', () => {
  const word = fc.string({ unit: fc.constantFrom('一', '二', '三', '𠮷'), minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.array(word, { minLength: 1, maxLength: 6 }), fc.nat(), (words, pick) => {
      for (const cut of otherCuts(words.join(''), occurrencesOf(words), pick % words.length)) {
        const result = recut(words, cut);
        expect(result.join('')).toBe(words.join(''));
        expect(`|${result.join('|')}|`).toContain(`|${cut.join('|')}|`);
      }
    }),
    { seed: 1 },
  );
});
