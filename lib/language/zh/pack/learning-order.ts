/** Puts words in the order in which a learner who follows the HSK comes to know them. */
import { LEVELS } from '../levels';
import { LAST_RANK } from '../word-tree';
import type { Headword, Vocabulary } from './vocabulary';

/** Added to a word's Zipf frequency, to say how readily a reader picks it up without being taught. */
const PLAIN_COMPOUND_BONUS = 0.7;
const MET_INSIDE_BONUS = 1.5;
/** For each level since the reader met the last of its characters. */
const FAMILIARITY_BONUS = 0.2;
const UNKNOWN_CHARACTER_PENALTY = 1.5;
/** A character that has been met inside words is half known when it stands alone. */
const LONE_CHARACTER_BONUS = 0.5;
/** From this level on, the characters of the commonest names (英国, 德国) are known too. */
const NAMES_LEVEL = 3;
const COMMON_NAME_ZIPF = 5.3;

/** Each level holds its HSK words, then the unlisted words that come most readily, up to its vocabulary size. */
export function learningOrder(
  vocabulary: Vocabulary,
  joints: Map<Headword, number>,
  everyday: Map<string, number>,
): Headword[] {
  const words = [...new Set(vocabulary.values())];
  const known = new Set<Headword>();
  // The level at which each character is first met.
  const characters = new Map<string, number>();
  // 钢琴 is learned with 弹钢琴, and 行李 with 行李箱.
  const metInsideWords = new Set<string>();
  const meet = (word: Headword, level: number): void => {
    if (word.lemma.length > 2) metInsideWords.add(word.lemma.slice(0, 2)).add(word.lemma.slice(-2));
    for (const character of word.keys[0]!) if (!characters.has(character)) characters.set(character, level);
  };

  function readiness(word: Headword, level: number): number {
    const key = word.keys[0]!;
    const joint = joints.get(word);
    const parts = joint ? [key.slice(0, joint), key.slice(joint)].map((part) => vocabulary.get(part)) : [];
    const plain = joint && parts.every((part) => !part || part.name || known.has(part) || characters.has(part.lemma));
    const unknown = [...key].filter((character) => !characters.has(character)).length;
    const bonus = metInsideWords.has(key)
      ? MET_INSIDE_BONUS
      : plain
        ? PLAIN_COMPOUND_BONUS
        : key.length === 1
          ? LONE_CHARACTER_BONUS
          : 0;
    const levelsSinceMet = level - Math.max(...[...key].map((character) => characters.get(character) ?? level));
    return word.zipf + bonus + levelsSinceMet * FAMILIARITY_BONUS - unknown * UNKNOWN_CHARACTER_PENALTY;
  }

  const order: Headword[] = [];
  [...LEVELS.map((level) => level.vocabularySize), LAST_RANK].forEach((size, index) => {
    const level = index + 1;
    const listed = words.filter((word) => (word.hsk ?? everyday.get(word.lemma)) === level);
    for (const word of listed) {
      meet(word, level);
      if (!word.name) known.add(word);
    }
    if (level === NAMES_LEVEL)
      for (const word of words) if (word.name && word.zipf >= COMMON_NAME_ZIPF) meet(word, level);
    const unlisted = words
      .filter((word) => !word.hsk && !word.name && !known.has(word) && !everyday.has(word.lemma))
      .map((word) => ({ word, score: readiness(word, level) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, size - known.size);
    for (const { word } of unlisted) known.add(word);
    const taught = listed
      .filter((word) => !word.name)
      .map((word) => ({ word, score: word.zipf + PLAIN_COMPOUND_BONUS }));
    for (const { word } of [...taught, ...unlisted].sort((a, b) => b.score - a.score)) order.push(word);
  });
  return order;
}
