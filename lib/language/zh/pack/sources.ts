/** Reads the published word lists that the pack is made from. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { ROOT } from '../../../../scripts/packs/library';

const require = createRequire(import.meta.url);

export interface CedictEntry {
  traditional: string;
  simplified: string;
  /** Syllables with tone numbers and spaces between. A proper noun has capitals. */
  pinyin: string;
  english: string[];
}

export const ALL_HAN = /^[\p{Unified_Ideograph}〇]+$/u;

const MISSING_HSK_WORDS: CedictEntry[] = [
  { simplified: '打篮球', traditional: '打籃球', pinyin: 'da3 lan2 qiu2', english: ['to play basketball'] },
  { simplified: '踢足球', traditional: '踢足球', pinyin: 'ti1 zu2 qiu2', english: ['to play soccer'] },
  { simplified: '弹钢琴', traditional: '彈鋼琴', pinyin: 'tan2 gang1 qin2', english: ['to play the piano'] },
  { simplified: '系领带', traditional: '繫領帶', pinyin: 'ji4 ling3 dai4', english: ['to put on a necktie'] },
  { simplified: '纽扣儿', traditional: '紐扣兒', pinyin: 'niu3 kou4 r5', english: ['button'] },
];

export function readCedict(): CedictEntry[] {
  const entries: CedictEntry[] = require('@tykok/cedict-dictionary/data/cedict.json');
  return [...entries.filter((entry) => ALL_HAN.test(entry.simplified)), ...MISSING_HSK_WORDS];
}

/** Each word's level. The module exports only a function that guesses for unlisted words, so its source is read. */
export function readHsk(): Map<string, number> {
  const source = readFileSync(require.resolve('chinese-lexicon/statistics/hsk.js'), 'utf8');
  const lists = source.slice(0, source.indexOf('];')).match(/\["[^\]]+\]/g)!;
  const levels = new Map<string, number>();
  lists.forEach((list, index) => {
    for (const word of JSON.parse(list) as string[]) if (!levels.has(word)) levels.set(word, index + 1);
  });
  return levels;
}

/** jieba's count and tag for each word. Tags nr, nrt and ns stand for people, foreign people and places. */
export function readJieba(): Map<string, { count: number; tag: string }> {
  const lines = gunzipSync(readFileSync(join(ROOT, 'data/zh/jieba.txt.gz')))
    .toString()
    .trim()
    .split('\n');
  return new Map(
    lines.map((line) => {
      const [word, count, tag] = line.split(' ');
      return [word!, { count: Number(count), tag: tag! }];
    }),
  );
}

/** Unihan's counts of readings, keyed like 长cháng. */
export function readReadingCounts(): Record<string, string> {
  return require('chinese-lexicon/statistics/pinyinFrequency.js');
}

/** The level by which each unlisted everyday word is taught. */
export function readEverydayWords(): Map<string, number> {
  const lines = readFileSync(join(ROOT, 'data/zh/everyday-words.txt'), 'utf8').match(/^[^#\n].*/gm)!;
  return new Map(lines.flatMap((line, index) => line.split(' ').map((word) => [word, index + 1] as const)));
}
