import type { Learner } from '../learner/learner';
import type { TextProfile } from './profile';

export interface Density {
  /** New-word density: unknown running words over all running words, from 0 to 1. */
  nwd: number;
  runningWords: number;
  /** The distinct unknown lemmas, most frequent first. */
  newWords: { lemma: string; count: number }[];
}

/** The one place where density is computed, so that every screen agrees. Words being learned count as unknown. */
export function densityOf({ runningWords, lemmas, counts }: TextProfile, learner: Pick<Learner, 'mark'>): Density {
  const newWords: Density['newWords'] = [];
  let unknown = 0;
  lemmas.forEach((lemma, index) => {
    if (learner.mark(lemma) === 'none') return;
    newWords.push({ lemma, count: counts[index]! });
    unknown += counts[index]!;
  });
  newWords.sort((a, b) => b.count - a.count);
  return { nwd: runningWords === 0 ? 0 : unknown / runningWords, runningWords, newWords };
}
