import type { Language, Occurrence } from '../language/contract';

/** Where the user has overruled the analyser. */
export interface Corrections {
  /** The right lemma for a written form. */
  lemmas: Map<string, string>;
  /** The words that a stretch of text is to be cut into: several for a split, one for a join. */
  cuts: Map<string, string[]>;
}

/** The longest stretch that a cut covers, in UTF-16 units. */
export const MAX_CUT_LENGTH = 24;

export function noCorrections(): Corrections {
  return { lemmas: new Map(), cuts: new Map() };
}

export function correct(text: string, found: Occurrence[], corrections: Corrections, language: Language): Occurrence[] {
  const occurrences = corrections.cuts.size > 0 ? recut(text, found, corrections.cuts, language) : found;
  if (corrections.lemmas.size === 0) return occurrences;
  return occurrences.map((occurrence) => {
    const lemma = corrections.lemmas.get(occurrence.form);
    return lemma === undefined ? occurrence : { ...occurrence, lemma: asListed(lemma, language), name: false };
  });
}

/** People type a lemma with a stray capital, or in the other script. One that no list has stays as it was typed. */
function asListed(typed: string, language: Language): string {
  const isListed = (lemma: string): boolean => Number.isFinite(language.lexicon.rank(lemma));
  return [typed, typed.toLowerCase(), language.lemmaOf(typed)].find(isListed) ?? typed;
}

/**
 * A cut applies only where its stretch begins and ends at the analyser's own boundaries, so that joining two
 * characters does not tear up every other word that holds them. Passes repeat because a user may join a piece that
 * an earlier split made.
 */
function recut(text: string, found: Occurrence[], cuts: Corrections['cuts'], language: Language): Occurrence[] {
  const MAX_PASSES = 3;
  let occurrences = found;
  for (let pass = 0, changed = true; changed && pass < MAX_PASSES; pass++) {
    changed = false;
    const result: Occurrence[] = [];
    for (let first = 0; first < occurrences.length; first++) {
      const cut = longestCut(text, occurrences, first, cuts);
      if (!cut) {
        result.push(occurrences[first]!);
        continue;
      }
      let { start } = occurrences[first]!;
      for (const word of cut.words) {
        const end = start + word.length;
        result.push({ start, end, form: word, lemma: language.lemmaOf(word), pos: 'other', name: false });
        start = end;
      }
      first = cut.last;
      changed = true;
    }
    occurrences = result;
  }
  return occurrences;
}

function longestCut(
  text: string,
  occurrences: Occurrence[],
  first: number,
  cuts: Corrections['cuts'],
): { last: number; words: string[] } | undefined {
  const { start } = occurrences[first]!;
  let longest;
  for (let last = first; last < occurrences.length && occurrences[last]!.end - start <= MAX_CUT_LENGTH; last++) {
    const words = cuts.get(text.slice(start, occurrences[last]!.end));
    const inEffect = (word: string, at: number): boolean =>
      text.slice(occurrences[first + at]?.start, occurrences[first + at]?.end) === word;
    if (words && !words.every(inEffect)) longest = { last, words };
  }
  return longest;
}
