/** Merges the sources into one record for each word. */
import type { PartOfSpeech } from '../../contract';
import { NUMERALS } from '../numbers';
import { isName } from './proper-nouns';
import type { CedictEntry, readJieba } from './sources';

export interface Sources {
  cedict: CedictEntry[];
  frequencies: Map<string, number>;
  hsk: Map<string, number>;
  jieba: ReturnType<typeof readJieba>;
  fold(text: string): string;
}

export interface Headword {
  lemma: string;
  /** Every folded spelling that leads to it. */
  keys: string[];
  entries: CedictEntry[];
  zipf: number;
  pos: PartOfSpeech;
  name: boolean;
  hsk?: number;
}

/** Headwords by each of their keys. */
export type Vocabulary = Map<string, Headword>;

const UNSEEN_ZIPF = 1.2;
/** The exam tests everyday words, which a corpus of news and encyclopedias undercounts. */
const LOWEST_HSK_ZIPF = 3.3;
/** log10 of the words in jieba's corpus, less 9. */
export const JIEBA_TO_ZIPF = 1.2;
const NUMBER = new RegExp(`^[第${NUMERALS}][${NUMERALS}]+$`);
const POS_BY_TAG: Record<string, PartOfSpeech> = {
  n: 'noun',
  s: 'noun',
  t: 'noun',
  v: 'verb',
  a: 'adjective',
  b: 'adjective',
  z: 'adjective',
  d: 'adverb',
};

export function posOf(tag: string | undefined, entries: CedictEntry[]): PartOfSpeech {
  // jieba calls many plain words names.
  if (tag && !/^(n[rsz]|[ilj]|zg|[a-z]g)/.test(tag)) return POS_BY_TAG[tag[0]!] ?? 'other';
  return entries.some((entry) => entry.english[0]!.startsWith('to ')) ? 'verb' : 'noun';
}

export function collectVocabulary({ cedict, frequencies, hsk, jieba, fold }: Sources): Vocabulary {
  const groups = new Map<string, CedictEntry[]>();
  for (const entry of cedict) {
    const key = fold(entry.simplified);
    if (groups.has(key)) groups.get(key)!.push(entry);
    else if (!NUMBER.test(key) || hsk.has(key)) groups.set(key, [entry]);
  }
  const levels = new Map([...hsk].map(([word, level]) => [fold(word), { word, level }]));
  const uses = new Map<string, number>();
  for (const [form, zipf] of frequencies) uses.set(fold(form), (uses.get(fold(form)) ?? 0) + 10 ** zipf);

  const vocabulary: Vocabulary = new Map();
  for (const [key, entries] of groups) {
    const listed = levels.get(key);
    const spellings = entries.map((entry) => entry.simplified);
    const lemma = listed?.word ?? (spellings.includes(key) ? key : spellings[0]!);
    const { count = 0, tag } = jieba.get(lemma) ?? {};
    const seen = uses.has(key) ? Math.log10(uses.get(key)!) : Math.min(Math.log10(count) + JIEBA_TO_ZIPF, 2.5);
    const zipf = Math.max(seen, listed ? LOWEST_HSK_ZIPF : UNSEEN_ZIPF);
    const name = isName(lemma, entries, tag, listed !== undefined);
    const pos = name ? 'noun' : posOf(tag, entries);
    vocabulary.set(key, { lemma, keys: [key], entries, zipf, pos, name, hsk: listed?.level });
  }

  return vocabulary;
}
