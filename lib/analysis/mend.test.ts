import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { openLibrary } from '../../scripts/packs/library';
import { mend } from './mend';

const english = await (await openLibrary()).language('en');
const mended = (text) => mend(text, english.lexicon);
const formsOf = (text) => english.analyze(mended(text)).map(({ form }) => form);

describe('a hyphen at the end of a line', () => {
  it.each([
    'archi-\ntectures',
    'Archi-\ntectures',
    'ARCHI-\nTECTURES',
    'identi-\nﬁcation',
    'with-\nout',
    'thrombopro-\nphylaxis',
    'adamantyloxy-\nphosphinyl',
    'hepato-\nsplenomegaly',
    'paraphras-\nability',
    'Mc-\nDonald',
  ])('is taken out of %j', (text) => expect(mended(text)).toBe(text.replace('-\n', '\u00ad\u00ad')));

  it.each([
    'well-\nknown',
    'placebo-\ncontrolled',
    'varenicline-\ntreated',
    'state-of-\nthe-art',
    'non-\nEnglish',
    'GROBID-\nparsed',
    'N-\ndomain',
    '12-\nmonth',
  ])('stays in %j', (text) => expect(mended(text)).toBe(text));

  it('gives one word that covers both halves', () => {
    expect(english.analyze(mended('archi-\ntectures'))).toMatchObject([{ start: 0, end: 15, lemma: 'architecture' }]);
  });
});

describe('a ligature that a font maps to junk', () => {
  it.each([
    ['di↵erent', 'different'],
    ['e\u000ecient', 'efficient'],
    ['\u001crst', 'first'],
    ['\ufffdow', 'flow'],
    ['o↵', 'off'],
    ['di↵er-\nent', 'different'],
    ['dif-\n\u001cculty', 'difficulty'],
  ])('is read in %j', (text, form) => expect(formsOf(text)).toEqual([form]));

  it.each(['informaƟon', 'zorbi↵lax', 'Ɵme'])('leaves no fragment of %j', (text) => expect(formsOf(text)).toEqual([]));
});

it.each([
  ['r´esum´e', 'résumé'],
  ['na¨ıve', 'naïve'],
  ['cafe´', 'café'],
  ['fac¸ade', 'façade'],
])('puts the accents of %j on their letters', (text, word) => expect(mended(text).normalize()).toBe(word));

it.each([
  'Run `echo` or `ls`',
  'It´s Anna´s, we´re sure',
  'Press ↵ or Enter↵',
  '\ue001Search',
  'Ōsaka',
  'l´eau',
  'he´s',
  'the authors´ roles',
])('leaves %j alone', (text) => expect(mended(text)).toBe(text));

it('keeps the length of any text', () => {
  const unit = fc.constantFrom(...'aefıOn ´`¨↵Ɵ\u001cﬁ桥𠀀', '-\n', 'di', 'erent');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 30 }), (text) => mended(text).length === text.length),
    { seed: 1, numRuns: 2000 },
  );
});
