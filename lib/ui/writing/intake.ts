/** Reads documents and hands their text to the background. It goes on while the user visits other sections. */
import { signal } from '@preact/signals';
import PQueue from 'p-queue';
import { t } from '../../i18n/messages';
import { MAX_TITLE_LENGTH } from '../../platform/messages/writing';
import { causeOf, send } from '../../platform/send';
import type { Source } from '../../sources/documents/files';
import { describeRefusal } from './outcome';

export interface Progress {
  state: 'running' | 'finished' | 'cancelled';
  total: number;
  added: number;
  /** What was not added, and why. A repeat is no failure. */
  refused: { name: string; cause: string; isRepeat: boolean }[];
  /** A folder's files of other kinds. */
  passedOver: string[];
}

export const progress = signal<Progress | undefined>(undefined);

/** One is parsed while the other is counted. */
const queue = new PQueue({ concurrency: 2 });
const readings = new PQueue();
let job = new AbortController();

function update(change: (now: Progress) => Partial<Progress>): void {
  progress.value = { ...progress.value!, ...change(progress.value!) };
}

function refuse(name: string, cause: string, isRepeat = false): void {
  update(({ refused }) => ({ refused: [...refused, { name, cause, isRepeat }] }));
}

async function take({ name, read }: Source, stopped: AbortSignal): Promise<void> {
  try {
    // The queue gives up on a reader that is cancelled, which may never settle.
    const { title = name, passages, declaredLanguage } = await readings.add(() => read(stopped), { signal: stopped });
    const outcome = await send('writing.add', { passages, declaredLanguage, title: title.slice(0, MAX_TITLE_LENGTH) });
    if ('added' in outcome) update(({ added }) => ({ added: added + 1 }));
    else refuse(name, describeRefusal(outcome), 'sameAs' in outcome);
  } catch (error) {
    if (!stopped.aborted) refuse(name, causeOf(error));
  }
}

const warnOfLeaving = (event: Event): void => event.preventDefault();

/** Joins the work in progress, if there is any. */
export function bringIn(sources: Source[], passedOver: string[] = []): void {
  if (job.signal.aborted) job = new AbortController();
  const { signal: stopped } = job;
  if (progress.value?.state !== 'running') {
    progress.value = { state: 'running', total: 0, added: 0, refused: [], passedOver: [] };
    addEventListener('beforeunload', warnOfLeaving);
    queueMicrotask(() => queue.onIdle().then(finish));
  }
  update((now) => ({ total: now.total + sources.length, passedOver: [...now.passedOver, ...passedOver] }));
  for (const source of sources) void queue.add(() => take(source, stopped));
}

async function finish(): Promise<void> {
  await send('writing.learn', {}).catch((error) => refuse(t('writing.intake.model'), causeOf(error)));
  if (queue.pending > 0) return queue.onIdle().then(finish);
  update(() => ({ state: job.signal.aborted ? 'cancelled' : 'finished' }));
  job.abort();
  removeEventListener('beforeunload', warnOfLeaving);
}

/** What has been added stays. */
export function cancel(): void {
  queue.clear();
  job.abort();
}
