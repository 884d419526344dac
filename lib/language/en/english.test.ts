import { expect, test } from 'vitest';
import { openLibrary } from '../../../scripts/packs/library';
import { toIpa } from './build/ipa';

const library = await openLibrary();
const english = await library.language('en');
const dictionary = await library.dictionary('en');
const read = (text) => english.analyze(text).map(({ lemma, name }) => (name ? 'NAME' : lemma));
const { levels, defaultLevel } = library.descriptor('en');
const { vocabularySize } = levels.find(({ id }) => id === defaultLevel);
const marked = (text) => read(text).filter((lemma) => lemma !== 'NAME' && english.lexicon.rank(lemma) > vocabularySize);
const lookUp = (lemma, pos) => dictionary.lookUp({ lemma, pos, sentence: lemma, start: 0, end: lemma.length });

test.each([
  ["I haven't. I don’t. The owner’s.", 'i have i do the owner'],
  ["We'll see, but they can't and won't", 'we see but they can and will'],
  ['She saw the leaves. Our lives.', 'she see the leaf our life'],
  ['He lives here and leaves early', 'he live here and leave early'],
  ['Walking helps. I like walking. She walked and walks.', 'walk help i like walk she walk and walk'],
  ['We hoped and hopped', 'we hope and hop'],
  ['They are meeting at the meeting', 'they be meet at the meeting'],
  ['We heard the children shouting.', 'we hear the child shout'],
  ['They need more training', 'they need more training'],
  ['It is what they do best.', 'it be what they do well'],
  ['too muuuch trafic, what a releif, said the cyclin', 'too much traffic what a relief say the cyclin'],
  ['Neutropenia And Thrombosis In Patients', 'neutropenia and thrombosis in patient'],
  ['BREAKING: EMBARGO LIFTED', 'break embargo lift'],
  ['Apples help a résumé', 'apple help a resume'],
  ['Merkel met Okonjo-Iweala in Ouagadougou', 'NAME meet NAME NAME in NAME'],
  ['Datta, Chad Okonjo, Lucas Rudmik, Morad Hameed', 'NAME NAME NAME NAME NAME NAME NAME'],
  ['Smith asked Dr. Bush about the bush', 'NAME ask NAME about the bush'],
  ['a well-known non-smoker sent an e-mail', 'a well know smoker send a email'],
  ['colours organised centre travelled anaemia grey', 'color organize center travel anemia gray'],
  ['the constructor __proto__ toString', 'the constructor'],
  ['the ﬁnal in\u00ad\u00adter\u200bview 😀 cafe\u0301', 'the final interview cafe'],
  ['the zorbles and a zorble', 'the zorble and a zorble'],
])('%s', (text, lemmas) => expect(read(text).join(' ')).toBe(lemmas));

test('acronyms, symbols, units and citations are not marked', () => {
  expect(
    marked('Lee et al. gave 5 mg or 2 mmol of BRCA1, Pax6, mRNA and PCR to group b in vitro, e.g. at 9 pm'),
  ).toEqual([]);
});

test('plain derivations of common words are not marked, and rare words are', () => {
  expect(marked('The being was proudly smiling, an amazingly tired farmer who liked farming')).toEqual([]);
  expect(marked('an abstruse treatise')).toEqual(['abstruse', 'treatise']);
});

test('a typed word gets its likeliest lemma', () => {
  expect(['Walked', ' mice ', 'colours', 'don’t', 'news'].map((word) => english.lemmaOf(word))).toEqual([
    'walk',
    'mouse',
    'color',
    'do',
    'news',
  ]);
});

test("an entry starts with the senses of the word's part of speech", async () => {
  expect((await lookUp('book', 'verb')).senses[0].pos).toBe('verb');
  expect(await lookUp('book', 'noun')).toMatchObject({ pronunciation: '/bʊk/' });
  expect((await lookUp('book', 'noun')).senses[0]).toMatchObject({
    pos: 'noun',
    example: expect.stringContaining('book'),
  });
  for (const lemma of ['although', 'app', 'dataset']) expect((await lookUp(lemma, 'noun')).senses).not.toHaveLength(0);
});

test('stress is marked at the start of its syllable', () => {
  expect(toIpa('AH0 B S T R UW1 S')).toBe('əbˈstrus');
  expect(toIpa('T AE1 S IH0 T ER2 N')).toBe('ˈtæsɪˌtɝn');
});
