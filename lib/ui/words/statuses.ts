import { t } from '../../i18n/messages';
import type { Status } from '../../learner/status';

/** As it reads inside a sentence. */
export function stateName(status: Status | null): string {
  return t(`words.state.${status ?? 'predicted'}`);
}
