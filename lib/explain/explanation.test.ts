import { expect, test } from 'vitest';
import { openLibrary } from '../../scripts/packs/library';
import { freshStudy } from '../../scripts/probe/probe';
import { SavedPhrases } from '../analysis/saved-phrases';
import { explain } from './explanation';
import { phraseAround } from './phrase';

const library = await openLibrary();
const english = await library.dictionary('en');

/** The word to explain is in brackets. */
async function meet(marked, { language = 'en', nativeLanguage = 'en', answers } = {}) {
  const [study, dictionary] = [await freshStudy({ language, answers }, library), await library.dictionary(language)];
  const text = marked.replace(/[[\]]/g, '');
  const occurrences = study.language.analyze(text);
  const index = occurrences.findIndex(({ start }) => start === marked.indexOf('['));
  const bridge = language === 'en' ? undefined : english;
  const { entry } = await explain(
    { ...occurrences[index], sentence: text },
    { study, dictionary, nativeLanguage, bridge },
  );
  const words = { text, occurrences, allowsGap: library.descriptor(language).allowsGap };
  return {
    entry,
    sense: entry?.senses[0],
    words,
    phrase: (await phraseAround(words, index, dictionary, nativeLanguage))?.word.lemma,
  };
}

test.each([
  ['[Winter] Storms Close Roads Across The North', /coldest season/],
  ['Why Birds Leave Before [Winter]', /coldest season/],
  ['It was a [distressing] story.', /distress or worry/],
  ['The news was [distressing] her.', /distress or worry|mental pain/],
  ['The [bank] raised the interest on money in deposit accounts.', /financial/],
  ['They fished from the [bank] of the river.', /sloping land/],
  ['They [book] a room for the night.', /reserve|engage/],
  ['[Although] it rained, we left.', /./],
])('%s', async (marked, gloss) => {
  expect((await meet(marked)).sense.gloss).toMatch(gloss);
});

test.each([
  ['She [put] up with the noise.', 'put up with'],
  ['She is putting up [with] it.', 'put up with'],
  ['You can [look] it up.', 'look up'],
  ['He looked the word [up].', 'look up'],
  ['They [took] the cost into account.', 'take into account'],
  ['He had two myocardial [infarctions].', 'myocardial infarction'],
  ['[Look], up there!', undefined],
  ['She [put] it on the table.', undefined],
  ['I saw the [look] on her face.', undefined],
  ['He looked the [word] up.', undefined],
])('the phrase in: %s', async (marked, phrase) => {
  expect((await meet(marked)).phrase).toBe(phrase);
});

test('a saved phrase is found inflected and split, and only while it is being learned', async () => {
  const { words } = await meet('[He] looked it up and put up with it. I look at it.');
  const saved = new SavedPhrases(
    new Map([
      ['look up', 'learning'],
      ['put up with', 'known'],
    ]),
  );
  expect([...saved.findIn(words)].map(([{ form }, phrase]) => [form, phrase])).toEqual([
    ['looked', 'look up'],
    ['up', 'look up'],
  ]);
});

test.each([
  ['hepatotoxicity', 'hepato- toxicity'],
  ['reachability', 'reach -ability'],
  ['nephrolithotomy', 'nephro- lithotomy'],
  ['unsplittable', 'un- split -able'],
  ['haemocompatible', 'hemo- compatible'],
  ['zorbleflax', undefined],
  ['preqzxing', undefined],
])('%s is explained by its parts where that is sound', async (word, parts) => {
  const { entry } = await meet(`We saw [${word}] there.`);
  expect(entry?.parts.map(({ text }) => text).join(' ')).toBe(parts);
});

test('translations go with the sense, in each language, and from the other languages too', async () => {
  const into = async (nativeLanguage, marked, language) =>
    (await meet(marked, { nativeLanguage, language })).sense.translation;
  expect(await into('es', 'They fished from the [bank] of the river.')).toMatch(/orilla|ribera/);
  expect(await into('es', 'The [bank] lent them money.')).toMatch(/banco/);
  const dog = { de: 'Hund', fr: 'chien', ja: '犬', pt: 'cachorro|cão', ru: 'собака', zh: '狗', ko: '개', ar: 'كلب' };
  for (const [code, word] of Object.entries(dog))
    expect(await into(code, 'The [dog] barked.')).toMatch(new RegExp(word));
  expect(await into('hi', 'The [dog] barked.')).toBeUndefined();
  expect(await into('de', 'Le [chien] dort.', 'fr')).toMatch(/Hund/);
});

test('only synonyms that the user knows are offered, and a picture goes with its sense alone', async () => {
  const synonyms = async (answers) => (await meet('They will [commence] at noon.', { answers })).sense.synonyms;
  expect(await synonyms()).toEqual(expect.arrayContaining(['begin', 'start']));
  expect((await meet('An [abstruse] book.')).sense.synonyms).toEqual(['difficult to understand']);
  expect(await synonyms({ begin: false })).not.toContain('begin');
  expect((await meet('A [hedgehog] slept there.')).entry.senses.map(({ picture }) => picture)).toContain('🦔');
  expect((await meet('They [badger] him daily.')).sense.picture).toBeUndefined();
});
