import { expect, test } from 'vitest';
import { openLibrary } from '../../../scripts/packs/library';
import { markTones } from './pinyin';

const library = await openLibrary();
const { lemmaOf } = await library.language('zh');
const dictionary = await library.dictionary('zh');

/** Looks up the word in brackets. */
function lookUp(bracketed) {
  const [before, word, after] = bracketed.split(/[[\]]/);
  const [start, end] = [before.length, before.length + word.length];
  return dictionary.lookUp({ lemma: lemmaOf(word), pos: 'other', sentence: before + word + after, start, end });
}

test('an entry has pinyin, the other script, the level, measure words, senses and characters', async () => {
  expect(await lookUp('一个[苹果]')).toMatchObject({
    headword: '苹果',
    pronunciation: 'píng guǒ',
    facts: [
      { label: 'traditional', value: '蘋果' },
      { label: 'hsk', value: '1' },
      { label: 'measure-words', value: '个 (gè), 颗 (kē)' },
    ],
    senses: [{ gloss: 'apple' }],
    parts: [{ text: '苹' }, { text: '果', pronunciation: 'guǒ' }],
  });
});

test('a traditional word is shown as written, with each character in the sense that it has there', async () => {
  const entry = await lookUp('[頭髮]很長');
  expect(entry.headword).toBe('頭髮');
  expect(entry.facts[0]).toEqual({ label: 'simplified', value: '头发' });
  expect(entry.parts[1].gloss).toMatch(/^hair/);
});

test.each([
  ['我[得]走了', 'děi'],
  ['他跑[得]很快', 'de'],
  ['他高兴[地]说', 'de'],
  ['这块[地]很大', 'dì'],
  ['路很[长]', 'cháng'],
  ['孩子[長]高了', 'zhǎng'],
  ['他[还]在家', 'hái'],
  ['记者[还]了解到', 'hái'],
  ['明天[还]给你', 'huán'],
  ['两[只]猫', 'zhī'],
  ['我[只]想睡觉', 'zhǐ'],
  ['[隻]', 'zhī'],
  ['我吃不[了]', 'liǎo'],
  ['他得[了]第一', 'le'],
  ['我去[过]', 'guo'],
  ['买[东西]', 'dōng xi'],
  ['很[便宜]', 'pián yi'],
  ['去[银行]', 'yín háng'],
])('%s is read %s', async (sentence, pinyin) => {
  expect((await lookUp(sentence)).pronunciation).toBe(pinyin);
});

test('senses are cleaned for reading, and a surname comes last', async () => {
  const glosses = (await lookUp('下[周]')).senses.map((sense) => sense.gloss);
  expect(glosses[0]).toBe('week');
  expect(glosses.at(-1)).toBe('surname Zhou');
  expect((await lookUp('[北京]')).senses[0].gloss).toContain('京 (Jīng)');
});

test('a word that no dictionary has is explained by its characters', async () => {
  expect(await lookUp('[王晓萌]')).toMatchObject({ pronunciation: 'wáng xiǎo méng', senses: [], parts: { length: 3 } });
  expect(await lookUp('[constructor]')).toBeUndefined();
});

test('tone marks go on the right vowel', () => {
  expect(markTones('nu:3 lu:e4 liu2 gui4 zhou1 Ai4 xiong2 ma5 na3 r5')).toBe('nǚ lüè liú guì zhōu Ài xióng ma nǎr');
});
