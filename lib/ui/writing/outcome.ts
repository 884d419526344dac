import type { Problem } from '../../analysis/problem';
import { t } from '../../i18n/messages';
import { describeProblem } from '../wording';

/** Why a text was not added. */
export function describeRefusal(refusal: { sameAs: string } | { problem: Problem }): string {
  if ('sameAs' in refusal) return t('writing.intake.repeat', { title: refusal.sameAs });
  return describeProblem(refusal.problem);
}
