/** Finds words that a reader of one language would recognise in another. */

/** Spellings of the same Latin or Greek material, made alike: `philosophy`, `filosofía` and `Philosophie`. */
const RESPELLINGS: [RegExp, string][] = [
  [/(?:ly|mente)$/, 'ment'],
  [/[tc]ion$/, 'cion'],
  [/(?:ity|idad|ite|itat)$/, 'it'],
  [/(?:ous|oso|eux)$/, 'os'],
  [/(?:ical|ique|isch)$/, 'ic'],
  [/(?<=.{4})(?:ate|ieren|[aei]r|en)$/, ''],
  [/^e(?=s[cpt])/, ''],
  [/ph/g, 'f'],
  [/qu|ck|[kz]/g, 'c'],
  [/h/g, ''],
  [/y/g, 'i'],
  [/ou/g, 'o'],
  [/(.)\1/g, '$1'],
  [/(?<=.{3})[aeio]+$/, ''],
];

export function skeletonOf(word: string): string {
  const plain = word.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
  return RESPELLINGS.reduce((spelling, [pattern, replacement]) => spelling.replace(pattern, replacement), plain);
}

/** One less the edit distance as a share of the longer string. */
export function likeness(a: string, b: string): number {
  let above = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++)
      row.push(Math.min(row[j]! + 1, above[j + 1]! + 1, above[j]! + Number(a[i] !== b[j])));
    above = row;
  }
  return 1 - above[b.length]! / Math.max(a.length, b.length);
}

/** A language's lemma, with the English words that its dictionary translates it by. */
export interface Glossed {
  lemma: string;
  headword: string;
  rank: number;
  skeleton: string;
  meanings: string[];
}

const LEAST_LIKENESS = 0.66;
/** Words this long are seldom alike by chance, so the dictionary need not confirm them. */
const TELLING_LENGTH = 6;
/** A word that is rare in the first language too helps only if it is spelt alike throughout. */
const RAREST_HELPFUL = 25_000;

/** Gives the likest word of `native` that shares a meaning with a word, which keeps most false friends out. */
export function cognateFinder(native: Glossed[]): (word: Glossed) => Glossed | undefined {
  const helpful = native.slice(0, RAREST_HELPFUL);
  const bySkeleton = new Map(native.toReversed().map((word) => [word.skeleton, word]));
  const byMeaning = new Map<string, Glossed[]>();
  for (const word of helpful) {
    for (const meaning of word.meanings)
      (byMeaning.get(meaning) ?? byMeaning.set(meaning, []).get(meaning)!).push(word);
  }
  return ({ skeleton, meanings }) => {
    let [found, best] = [skeleton.length >= TELLING_LENGTH ? bySkeleton.get(skeleton) : undefined, LEAST_LIKENESS];
    if (found) return found;
    for (const other of meanings.flatMap((meaning) => byMeaning.get(meaning) ?? [])) {
      const alike = other.skeleton[0] === skeleton[0] ? likeness(skeleton, other.skeleton) : 0;
      if (alike > best) [found, best] = [other, alike];
    }
    return found;
  };
}
