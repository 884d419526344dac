import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LONGEST_RUN, scan } from './scan';

const words = (text) => scan(text).filter((token) => token.kind === 'word');

test('each word is found at its exact offsets, however it is encoded', () => {
  const letter = fc.constantFrom(['a', 'a'], ['t', 't'], ['ﬁ', 'fi'], ['e\u0301', 'é'], ['ñ', 'ñ']);
  const hidden = fc.constantFrom('', '', '\u00ad', '\u00ad\u00ad', '\u200b', '\u2060');
  const word = fc.array(fc.tuple(hidden, letter), { minLength: 1, maxLength: 8 });
  const gap = fc.constantFrom(' ', '  ', '\u00a0', ' 😀', '👩‍🔬', ', ', '—', '-', '\t', ' \u00ad', '漢字', ' (');
  fc.assert(
    fc.property(fc.array(fc.tuple(gap, word), { maxLength: 4 }), (parts) => {
      let text = '';
      const expected = parts.map(([before, letters]) => {
        const start = (text += before).length;
        text += letters.map(([invisible, [written]], at) => (at ? invisible : '') + written).join('');
        return { start, end: text.length, form: letters.map(([, [, read]]) => read).join('') };
      });
      expect(words(text)).toMatchObject(expected);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  '3.5%',
  '1990s',
  'H2O',
  'TGFβ',
  'a@b.org',
  '@someone',
  '#topic',
  'x_i',
  '__proto__',
  'report.pdf',
  'e.g.',
  'U.S.',
  'www.example.org/news',
  '/usr/local',
  'render()',
  'aGVsbG8gd29ybGQ=',
  'c29tZS9kYXRh/word+Zm9v',
])('%s is not a word', (text) => expect(words(text)).toEqual([]));

test('punctuation without a space does not hide words', () => {
  const forms = words('and/or end.Next wait...what one--two 3-year _stressed_').map(({ form }) => form);
  expect(forms).toEqual('and or end next wait what one two year stressed'.split(' '));
});

test('a run past the limit is skipped, and the words around it are not', () => {
  expect(words('a'.repeat(LONGEST_RUN))).toHaveLength(1);
  expect(words(`one ${'a'.repeat(LONGEST_RUN + 1)} two`).map(({ form }) => form)).toEqual(['one', 'two']);
});
