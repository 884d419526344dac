/**
 * When the model learns. Evidence is fitted in the background a little after it arrives, and the new fit waits until
 * the user opens another page, so that marks never shift in the text that they are reading.
 */
import PQueue from 'p-queue';
import { browser } from 'wxt/browser';
import type { Study } from '../analysis/study';
import { surveying } from '../learner/vocabulary';
import { tellTabs } from '../platform/tabs';
import { languagesWithNextFit, loadEvidence, loadModel, saveModel, saveReading, saveSize } from '../store/models';
import { inSlices } from './slices';
import { studies } from './studies';

/** Both are well within the 30 seconds after which an idle worker stops. */
const DELAY_MS = { edit: 1500, reading: 15_000 };
/** Counting the vocabulary can wait until a new page has its marks. */
const SURVEY_DELAY_MS = 5000;

const due = new Map<string, { timer: ReturnType<typeof setTimeout>; at: number }>();
const unsavedReading = new Map<string, Map<string, boolean>>();
/** One at a time, so that an older fit never lands on a newer one. */
const fits = new PQueue({ concurrency: 1 });

async function refit(code: string): Promise<void> {
  clearTimeout(due.get(code)?.timer);
  due.delete(code);
  const read = unsavedReading.get(code);
  unsavedReading.delete(code);
  const learner = (await studies(code))?.learner;
  if (!learner) return;
  if (read) await saveReading(code, read);
  const evidence = await loadEvidence(code, (lemma) => learner.statuses.has(lemma));
  const next = await inSlices(learner.fitting(evidence));
  await saveModel({ language: code, fit: learner.fit, unsettled: learner.unsettled, next });
}

async function adopt(code: string): Promise<void> {
  const next = (await loadModel(code))?.next;
  const learner = next && (await studies(code))?.learner;
  if (!learner) return;
  learner.adopt(next);
  await tellTabs('marks.outdated', {});
  await saveModel({ language: code, fit: next, unsettled: new Map() });
}

export function learnSoon(code: string, cause: keyof typeof DELAY_MS = 'edit'): void {
  const at = Date.now() + DELAY_MS[cause];
  if (due.has(code) && due.get(code)!.at <= at) return;
  clearTimeout(due.get(code)?.timer);
  due.set(code, { at, timer: setTimeout(() => fits.add(() => refit(code)), DELAY_MS[cause]) });
}

/** For a change that the user makes to the model itself, and expects to see at once. */
export async function learnNow(code: string): Promise<void> {
  await fits.add(() => refit(code).then(() => adopt(code)));
}

/** Takes in whatever evidence is waiting, if any is. */
export async function catchUp(code: string): Promise<void> {
  await (due.has(code) ? learnNow(code) : fits.add(() => adopt(code)));
}

export function noteReading({ code, learner }: Study, lemma: string, shownAsKnown: boolean): void {
  // Only listed words are kept, so that no name, address or secret from a page is stored.
  if (!learner.predicts || learner.statuses.has(lemma) || learner.lexicon.rank(lemma) === Infinity) return;
  if (!unsavedReading.has(code)) unsavedReading.set(code, new Map());
  unsavedReading.get(code)!.set(lemma, shownAsKnown);
  learnSoon(code, 'reading');
}

async function recordSize(code: string): Promise<void> {
  const learner = (await studies(code))?.learner;
  if (learner) await saveSize(code, Math.round((await inSlices(surveying(learner))).size));
}

export function watchLearning(): void {
  browser.webNavigation.onCommitted.addListener(async ({ tabId, frameId }) => {
    // A fit in progress waits for the page after this one.
    if (frameId !== 0 || fits.pending > 0) return;
    const waiting = await languagesWithNextFit();
    if (waiting.length === 0 || !(await browser.tabs.get(tabId)).active) return;
    for (const code of waiting) {
      await fits.add(() => adopt(code));
      setTimeout(() => recordSize(code), SURVEY_DELAY_MS);
    }
  });
}
