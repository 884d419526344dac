import type { WordList } from '../alphabetic/word-list';

/** A suffix, and what may replace it to give the base. */
const SUFFIXES: [RegExp, ...string[]][] = [
  [/(?:ly|ness|ment|less|ful|wise)$/, ''],
  [/i(?:ly|ness|cation)$/, 'y'],
  [/(?<=ic)ally$/, ''],
  [/(?:bly|bility)$/, 'ble'],
  [/(?:ity|[ai]ble|ize|[eo]r|ed|ing|al|ic|ation)$/, '', 'e'],
  [/(?<=[ts])(?:ion|ive)$/, '', 'e', 'ion'],
  [/(?:ize|ic|ical|ist)$/, 'y'],
  [/(?<=[ae]n)c[ey]$/, 't'],
];
const PREFIX = /^(?:under|over|multi|inter|semi|super|hyper|auto|non|sub|pre|mis|un|re|de|co|bi)/;
/** A word that is in general use has often drifted from its parts: `refraction`, `underscore`, `subordinate`. */
const COINED_RANK = 25_000;
const SHORTEST_BASE = 5;
/** In Zipf units. A word that is much commoner than its base has a life of its own: `several`, `department`. */
const MOST_GAIN = 0.7;

export function basesOf(lemma: string, words: WordList): string[] {
  const candidates = SUFFIXES.flatMap(([suffix, ...endings]) =>
    suffix.test(lemma) ? endings.map((ending) => lemma.replace(suffix, ending)) : [],
  );
  if (PREFIX.test(lemma) && words.rank(lemma) > COINED_RANK) candidates.push(lemma.replace(PREFIX, ''));
  return candidates.filter(
    (base) =>
      base.length >= SHORTEST_BASE &&
      base !== lemma &&
      words.isWord(base) &&
      words.frequency(base) >= words.frequency(lemma) - MOST_GAIN,
  );
}
