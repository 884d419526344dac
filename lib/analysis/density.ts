import type { Learner } from '../learner/learner';
import { lemmaOfTerm } from '../learner/term';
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
  const byLemma = new Map<string, number>();
  let unknown = 0;
  lemmas.forEach((term, index) => {
    if (learner.mark(term) === 'none') return;
    const lemma = lemmaOfTerm(term);
    byLemma.set(lemma, (byLemma.get(lemma) ?? 0) + counts[index]!);
    unknown += counts[index]!;
  });
  const newWords = [...byLemma].map(([lemma, count]) => ({ lemma, count })).sort((a, b) => b.count - a.count);
  return { nwd: runningWords === 0 ? 0 : unknown / runningWords, runningWords, newWords };
}
