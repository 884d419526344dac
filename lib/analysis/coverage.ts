/** Where a text's difficulty lies, and the shortest way past it. */
import type { Learner } from '../learner/learner';
import { lemmaOfTerm } from '../learner/term';
import { type Density, flagUnknown } from './density';
import type { TextProfile } from './profile';

/** Running words, names aside, whose lemma's rank is past the band before and at most `upTo`. Null has no limit. */
export interface BandCoverage {
  upTo: number | null;
  words: number;
  unknown: number;
}

const BAND_ENDS = [1000, 3000, 5000, 10_000, null];

export function coverageOf(
  { lemmas, counts }: TextProfile,
  learner: Pick<Learner, 'mark' | 'lexicon'>,
): BandCoverage[] {
  const bands = BAND_ENDS.map((upTo) => ({ upTo, words: 0, unknown: 0 }));
  const unknown = flagUnknown(lemmas, learner);
  lemmas.forEach((term, index) => {
    const rank = learner.lexicon.rank(lemmaOfTerm(term));
    const band = bands.find(({ upTo }) => upTo === null || rank <= upTo)!;
    band.words += counts[index]!;
    band.unknown += unknown[index]! * counts[index]!;
  });
  return bands;
}

/** The new words in the order worth learning them: the most repeated first, and of equals the commonest elsewhere. */
export function inLearningOrder(newWords: Density['newWords'], rank: (lemma: string) => number): Density['newWords'] {
  const ranks = new Map(newWords.map(({ lemma }) => [lemma, Math.min(rank(lemma), Number.MAX_VALUE)]));
  return newWords.toSorted((a, b) => b.count - a.count || ranks.get(a.lemma)! - ranks.get(b.lemma)!);
}

/** How many of the first new words it takes to bring the text within the target. */
export function wordsToTarget({ newWords, runningWords }: Density, target: number): number {
  let unknown = newWords.reduce((sum, { count }) => sum + count, 0);
  let learned = 0;
  while (unknown / runningWords > target) unknown -= newWords[learned++]!.count;
  return learned;
}
