import type { Occurrence } from '../language/contract';
import type { Learner } from '../learner/learner';
import type { Mark } from '../learner/status';

/**
 * The lemma under which the user's statements about an occurrence are kept. A name takes a capital, so that learning
 * `bill` leaves Bill alone, and a click on Times leaves `time` alone.
 */
export function keyOf({ lemma, name }: Occurrence): string {
  return name ? lemma.charAt(0).toUpperCase() + lemma.slice(1) : lemma;
}

export function judge(occurrence: Occurrence, learner: Learner): Mark {
  const key = keyOf(occurrence);
  return occurrence.name && !learner.statuses.has(key) ? 'none' : learner.mark(key);
}
