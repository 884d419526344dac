/** Adjusts the dictionary's idea of one word to a learner's. */
import { ALL_HAN } from './sources';
import { JIEBA_TO_ZIPF, posOf, type Sources, type Vocabulary } from './vocabulary';

const FEWEST_IDIOM_USES = 5;
const LOWEST_PAIR_ZIPF = 2;
/** A character this common is a grammar word, and a pair that holds it is a phrase: 看着, 很多. */
const GRAMMAR_ZIPF = 5.6;
const COMMON_ZIPF = 4;

/**
 * Adds idioms and two-character words that the dictionary lacks. Their characters explain them, and left in pieces
 * they would often pass for names.
 */
export function addUndefinedWords(vocabulary: Vocabulary, { jieba, frequencies, fold }: Sources): void {
  const isBound = (character: string): boolean => {
    const word = vocabulary.get(character);
    return word !== undefined && word.zipf < GRAMMAR_ZIPF && !word.name;
  };
  for (const [lemma, { count, tag }] of jieba) {
    const key = fold(lemma);
    if (vocabulary.has(key) || !ALL_HAN.test(key)) continue;
    const zipf = frequencies.get(lemma) ?? Math.log10(count) + JIEBA_TO_ZIPF;
    const inHalves = vocabulary.has(key.slice(0, 2)) && vocabulary.has(key.slice(2));
    const idiom = tag === 'i' && key.length === 4 && count >= FEWEST_IDIOM_USES && !inHalves;
    const pair =
      /^(?:n|v|vn|a|z|t|b)$/.test(tag) && key.length === 2 && zipf >= LOWEST_PAIR_ZIPF && [...key].every(isBound);
    if (idiom || pair) vocabulary.set(key, { lemma, keys: [key], entries: [], zipf, pos: posOf(tag, []), name: false });
  }
}

/** Drops names that are phrases, such as 北京电影学院, since the words in them are worth learning. */
export function dropDescriptiveNames(vocabulary: Vocabulary): void {
  const cuts = (text: string): number[] => Array.from({ length: Math.max(0, text.length - 3) }, (_, i) => i + 2);
  const isPhrase = (text: string): boolean =>
    vocabulary.has(text) || cuts(text).some((cut) => vocabulary.has(text.slice(cut)) && isPhrase(text.slice(0, cut)));
  const descriptive = [...vocabulary].filter(
    ([key, { name }]) =>
      name &&
      cuts(key).some((cut) => {
        const last = vocabulary.get(key.slice(cut));
        return last && !last.name && last.zipf >= COMMON_ZIPF && isPhrase(key.slice(0, cut));
      }),
  );
  for (const [key] of descriptive) vocabulary.delete(key);
}
