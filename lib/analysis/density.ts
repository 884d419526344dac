import type { Learner } from '../learner/learner';
import { lemmaOfTerm } from '../learner/term';
import { packCounts, sumFlagged } from './packed-counts';
import type { TextProfile } from './profile';
import type { PackedProfile } from './term-list';

export interface Density {
  /** New-word density: unknown running words over all running words, from 0 to 1. */
  nwd: number;
  runningWords: number;
  /** The distinct unknown lemmas, most frequent first. */
  newWords: { lemma: string; count: number }[];
}

/** 1 for each term that is unknown. Words being learned count as unknown. */
export function flagUnknown(terms: string[], learner: Pick<Learner, 'mark'>): Uint8Array {
  const unknown = new Uint8Array(terms.length);
  for (let place = 0; place < terms.length; place++) unknown[place] = Number(learner.mark(terms[place]!) !== 'none');
  return unknown;
}

/** The one place where density is computed, so that every screen agrees. */
export function nwdOf({ runningWords, counts }: Omit<PackedProfile, 'language'>, unknown: Uint8Array): number {
  return runningWords === 0 ? 0 : sumFlagged(counts, unknown) / runningWords;
}

/** One text's density, with the words that make it up. */
export function densityOf({ runningWords, lemmas, counts }: TextProfile, learner: Pick<Learner, 'mark'>): Density {
  const unknown = flagUnknown(lemmas, learner);
  const byLemma = new Map<string, number>();
  lemmas.forEach((term, index) => {
    if (!unknown[index]) return;
    const lemma = lemmaOfTerm(term);
    byLemma.set(lemma, (byLemma.get(lemma) ?? 0) + counts[index]!);
  });
  const newWords = [...byLemma].map(([lemma, count]) => ({ lemma, count })).sort((a, b) => b.count - a.count);
  return { nwd: nwdOf({ runningWords, counts: packCounts(counts.entries()) }, unknown), runningWords, newWords };
}
