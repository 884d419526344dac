import type { Problem } from '../../analysis/problem';
import { describeProblem } from '../wording';

/** Why a text was not added. */
export function describeRefusal(refusal: { sameAs: string } | { problem: Problem }): string {
  if ('sameAs' in refusal) return `Already counted, as “${refusal.sameAs}”.`;
  return describeProblem(refusal.problem);
}
