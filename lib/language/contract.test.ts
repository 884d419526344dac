/** What every language must do. It runs on the built packs (`npm run packs`). */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { languageCodes, openLibrary } from '../../scripts/packs/library';
import { PARTS_OF_SPEECH } from './contract';

const library = await openLibrary();
const AWKWARD = [
  '\u00ad',
  '\u200b',
  '\u0301',
  'ﬁ',
  '😀',
  '\ud83d',
  '\u00a0',
  '\t',
  '’',
  "'",
  '-',
  '.',
  'İ',
  'ß',
  '7',
  '漢',
];

describe.each(languageCodes())('%s', async (code) => {
  const descriptor = library.descriptor(code);
  const language = await library.language(code);
  const { lexicon } = language;
  const sample = language.analyze(descriptor.sample);

  test('its levels rise, and its sample has a word to mark at each', () => {
    const sizes = descriptor.levels.map((level) => level.vocabularySize);
    expect(sizes).toEqual([...new Set(sizes)].sort((a, b) => a - b));
    expect(descriptor.levels.map((level) => level.id)).toContain(descriptor.defaultLevel);
    const ranks = sample.filter((word) => !word.name).map((word) => lexicon.rank(word.lemma));
    expect(Math.max(...ranks)).toBeGreaterThan(sizes.at(-1));
    expect(Math.min(...ranks)).toBeLessThan(sizes[0]);
  });

  test('it credits its sources', () => {
    expect(descriptor.credits).not.toHaveLength(0);
    for (const credit of descriptor.credits) {
      expect(Object.values(credit).filter(({ length }) => !length)).toEqual([]);
      expect(credit.url).toMatch(/^https?:\/\//);
    }
  });

  test('it lists each lemma once, in order of rank, and more than its highest level knows', () => {
    const lemmas = [...lexicon.lemmas()];
    const ranks = lemmas.map((lemma) => lexicon.rank(lemma));
    expect(new Set(lemmas).size).toBe(lemmas.length);
    expect(lemmas.length).toBeGreaterThan(descriptor.levels.at(-1).vocabularySize);
    expect(ranks[0]).toBe(1);
    expect(ranks.filter((rank, at) => !Number.isFinite(rank) || rank < ranks[at - 1])).toEqual([]);
    expect(lexicon.frequency(lemmas[0])).toBeGreaterThan(6);
    expect(lexicon.isWord(lemmas[0])).toBe(true);
  });

  test('words come in order, never overlap and lie within any text', () => {
    const written = sample.map((word) => descriptor.sample.slice(word.start, word.end));
    const piece = fc.oneof(
      fc.constantFrom(...written),
      fc.constantFrom(' ', ...AWKWARD),
      fc.string({ unit: 'binary' }),
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
        const text = pieces.join('');
        let reached = 0;
        for (const { start, end, form, lemma, pos } of language.analyze(text)) {
          expect(start).toBeGreaterThanOrEqual(reached);
          expect(end).toBeGreaterThan(start);
          expect(form && lemma).toBeTruthy();
          expect(PARTS_OF_SPEECH).toContain(pos);
          reached = end;
        }
        expect(reached).toBeLessThanOrEqual(text.length);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('offsets count UTF-16 units', () => {
    const before = '😀\u00a0\u00a0 ';
    expect(language.analyze(before + descriptor.sample).map(({ start, end }) => [start, end])).toEqual(
      sample.map(({ start, end }) => [start + before.length, end + before.length]),
    );
  });

  test('numbers, addresses and data are not words', () => {
    expect(language.analyze('3.5% 1990 a@b.org https://example.org/some/page?q=word x_i')).toEqual([]);
    expect(language.analyze('')).toEqual([]);
    expect(language.analyze('a'.repeat(200_000))).toEqual([]);
  });

  test('a string that is no word has no rank, frequency, parts or entry', async () => {
    const dictionary = await library.dictionary(code);
    for (const lemma of ['__proto__', 'qzxqzx']) {
      expect([lexicon.rank(lemma), lexicon.frequency(lemma), lexicon.isWord(lemma)]).toEqual([Infinity, 0, false]);
      expect(lexicon.parts(lemma)).toEqual([]);
      expect(await dictionary.lookUp({ lemma, pos: 'noun', sentence: lemma, start: 0, end: 6 })).toBeUndefined();
    }
  });

  test('the dictionary explains every word of the sample', async () => {
    const dictionary = await library.dictionary(code);
    const unexplained = [];
    for (const word of sample.filter(({ name }) => !name)) {
      const entry = await dictionary.lookUp({ ...word, sentence: descriptor.sample });
      if (!entry?.senses[0]?.gloss && !entry?.parts[0]?.gloss) unexplained.push(word.lemma);
    }
    expect(unexplained).toEqual([]);
  });
});
