/** Spanish has few sources, but its learned words are spelt almost as its neighbours spell them. */
import { append } from '../sources';

/** What the Romance languages' spellings of one word have in common. */
const COMMON_SPELLING: [RegExp, string][] = [
  [/(?:ção|ció|ción|zione|tion)$/, 'cion'],
  [/(?:são|sió|sione)$/, 'sion'],
  [/(?:dade|tat|tà|té)$/, 'dad'],
  [/(?:vel|bile)$/, 'ble'],
  [/(?:tore|teur|tor)$/, 'dor'],
  [/ique$/, 'ic'],
  [/\p{M}/gu, ''],
  [/ph/g, 'f'],
  [/y/g, 'i'],
  [/h/g, ''],
  [/(.)\1/g, '$1'],
  [/^es(?=[cpt])/, 's'],
  [/[aeo]$/, ''],
];
/** Short words are alike by chance. */
const SHORTEST = 6;

const skeletonOf = (word: string): string =>
  COMMON_SPELLING.reduce((text, [from, to]) => text.normalize(from.unicode ? 'NFD' : 'NFC').replace(from, to), word);

/** For each synset, the lemma that two of the kindred wordnets spell alike, where just one lemma is spelt so. */
export function borrowFromKin(lemmas: Iterable<string>, kin: Map<string, string[]>[]): Map<string, string[]> {
  const bySkeleton = new Map<string, string[]>();
  for (const lemma of lemmas) append(bySkeleton, skeletonOf(lemma), lemma);
  const borrowed = new Map<string, string[]>();
  for (const id of new Set(kin.flatMap((wordnet) => [...wordnet.keys()]))) {
    const skeletons = kin.flatMap((wordnet) => [...new Set(wordnet.get(id)?.map(skeletonOf))]);
    for (const skeleton of new Set(skeletons.filter((one, at) => skeletons.indexOf(one) < at))) {
      const [lemma, other] = bySkeleton.get(skeleton) ?? [];
      if (lemma && !other && skeleton.length >= SHORTEST) append(borrowed, id, lemma);
    }
  }
  return borrowed;
}
