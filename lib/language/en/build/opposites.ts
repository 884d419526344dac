import { readAntonyms } from '../../../../scripts/packs/wordnet-antonyms';

const NEGATION = /^(?:non|un|dis|i[nmlr]|de|mis|anti|an?|ab|mal)$/;

/** Each antonym that is its opposite with a negating prefix. WordNet must agree, which keeps `inflammable` out. */
export function visibleOpposites(): Map<string, string> {
  const opposites = new Map<string, string>();
  for (const [word, antonyms] of readAntonyms()) {
    const opposite = antonyms.find((other) => word.endsWith(other) && NEGATION.test(word.slice(0, -other.length)));
    if (opposite) opposites.set(word, opposite);
  }
  return opposites;
}
