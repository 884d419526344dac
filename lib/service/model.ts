import { keyOf, reasonOf } from '../analysis/judge';
import type { Study } from '../analysis/study';
import type { Occurrence } from '../language/contract';
import type { Reason } from '../learner/reason';
import type { modelMessages } from '../platform/messages/model';
import { loadWords } from '../store/words';
import type { Handlers } from './dispatch';

/** Why an occurrence is or is not marked, with the day of the user's own statement. */
export async function reasonFor(occurrence: Occurrence, { code, learner }: Study): Promise<Reason> {
  const reason = reasonOf(occurrence, learner);
  if (reason.kind !== 'stated') return reason;
  const [row] = await loadWords(code, [keyOf(occurrence)]);
  return { ...reason, at: row?.editedAt };
}

export const modelHandlers: Handlers<typeof modelMessages> = {};
