/** What the simulated reader knows at first, and the order in which they learn the rest. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Language, Lexicon } from '../../../lib/language/contract';

const TOP_LEVEL = 6;

/** The lowest HSK level of each lemma. */
export function readLevels(folder: string, language: Language): Map<string, number> {
  const levels = new Map<string, number>();
  for (let level = TOP_LEVEL; level > 0; level--) {
    const words = readFileSync(join(folder, `hsk${level}.txt`), 'utf8')
      .trim()
      .split('\n');
    for (const word of words) levels.set(language.lemmaOf(word), level);
  }
  return levels;
}

/** Commonest first, once each word's Zipf frequency has had normal noise of this spread added. */
export function syllabusOf(
  levels: Map<string, number>,
  lexicon: Lexicon,
  noise: number,
  random: () => number,
): { known: Set<string>; toLearn: string[] } {
  const normal = (): number => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const words = [...levels.keys()];
  const toLearn = words
    .filter((word) => levels.get(word) === TOP_LEVEL)
    .map((word) => ({ word, zipf: lexicon.frequency(word) + noise * normal() }))
    .sort((a, b) => b.zipf - a.zipf)
    .map(({ word }) => word);
  return { known: new Set(words.filter((word) => levels.get(word)! < TOP_LEVEL)), toLearn };
}
