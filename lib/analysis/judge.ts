import { capitalised } from '../language/alphabetic/form-record';
import type { Occurrence } from '../language/contract';
import type { Learner } from '../learner/learner';
import type { Reason } from '../learner/reason';
import type { Mark } from '../learner/status';
import { termFor } from '../learner/term';

/**
 * The lemma under which the user's statements about an occurrence are kept. A name takes a capital, so that learning
 * `bill` leaves Bill alone, and a click on Times leaves `time` alone.
 */
export function keyOf({ lemma, name }: Occurrence): string {
  return name ? capitalised(lemma) : lemma;
}

/** What the learner is asked about: the key, with the form where that is irregular. */
export function termOf(occurrence: Occurrence): string {
  return occurrence.name ? keyOf(occurrence) : termFor(occurrence.lemma, occurrence.form);
}

function isPlainName(occurrence: Occurrence, learner: Learner): boolean {
  return occurrence.name && !learner.statuses.has(keyOf(occurrence));
}

export function judge(occurrence: Occurrence, learner: Learner): Mark {
  return isPlainName(occurrence, learner) ? 'none' : learner.mark(termOf(occurrence));
}

export function reasonOf(occurrence: Occurrence, learner: Learner): Reason {
  return isPlainName(occurrence, learner) ? { kind: 'name' } : learner.reason(termOf(occurrence));
}
