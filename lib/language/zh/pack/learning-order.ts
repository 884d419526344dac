/** Puts words in the order in which a learner who follows the HSK comes to know them. */
import { LEVELS } from '../levels';
import { LAST_RANK } from '../word-tree';
import type { Headword, Vocabulary } from './vocabulary';

/** Added to a word's Zipf frequency, to say how readily a reader picks it up without being taught. */
const PLAIN_COMPOUND_BONUS = 0.7;
const UNKNOWN_CHARACTER_PENALTY = 1.5;
/** A character that has been met inside words is half known when it stands alone. */
const LONE_CHARACTER_BONUS = 0.3;

/** Each level holds its HSK words, then the unlisted words that come most readily, up to its vocabulary size. */
export function learningOrder(vocabulary: Vocabulary, joints: Map<Headword, number>): Headword[] {
  const words = [...new Set(vocabulary.values())];
  const known = new Set<Headword>();
  const characters = new Set<string>();

  function readiness(word: Headword): number {
    const key = word.keys[0]!;
    const joint = joints.get(word);
    const parts = joint ? [key.slice(0, joint), key.slice(joint)].map((part) => vocabulary.get(part)) : [];
    const plain = joint && parts.every((part) => !part || part.name || known.has(part) || characters.has(part.lemma));
    const unknown = [...key].filter((character) => !characters.has(character)).length;
    const bonus = plain ? PLAIN_COMPOUND_BONUS : key.length === 1 ? LONE_CHARACTER_BONUS : 0;
    return word.zipf + bonus - unknown * UNKNOWN_CHARACTER_PENALTY;
  }

  const order: Headword[] = [];
  [...LEVELS.map((level) => level.vocabularySize), LAST_RANK].forEach((size, index) => {
    const listed = words.filter((word) => word.hsk === index + 1);
    for (const word of listed) {
      for (const character of word.keys[0]!) characters.add(character);
      if (!word.name) known.add(word);
    }
    const unlisted = words
      .filter((word) => !word.hsk && !word.name && !known.has(word))
      .map((word) => ({ word, score: readiness(word) }))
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
