import { MIN_WORDS, type Problem } from '../../analysis/problem';
import { describeProblem } from '../wording';

/** Why a text was not added. */
export function describeRefusal(refusal: { sameAs: string } | { problem: Problem }): string {
  if ('sameAs' in refusal) return `Already counted, as “${refusal.sameAs}”.`;
  if (refusal.problem.kind === 'too-short') return `Too little text to learn from (under ${MIN_WORDS} words).`;
  return describeProblem(refusal.problem);
}
