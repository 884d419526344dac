/** Keeps the pool in step with the bookmarks, and measures a bookmarked text whenever the user has it open. */
import { browser } from 'wxt/browser';
import type { Measurement } from '../../analysis/measure';
import type { Sender } from '../../platform/listen';
import { keepOnlyCopies } from '../../platform/saved-pdfs';
import { isRead, saveReadMark } from '../../store/read-marks';
import { type Ending, keepOnlyTexts, loadText, saveText } from '../../store/texts';
import { forgetShelf, loadShelf } from '../bookmarks';
import { isOn } from '../sites';
import { measureTab } from '../tab-text';
import { startEndWatch } from './end-watch';
import { FETCH_ALARM, resumeFetching } from './fetch-bookmarks';
import { isTextUrl, textUrl, urlOfTab } from './text-url';

/** Time for a page's scripts to put its text in place. */
const SETTLE_MS = 1500;
/** An import or a sync changes thousands of bookmarks in a burst. */
const BURST_MS = 150;
/** A text measured in a tab this recently is not measured at a visit again. */
const FRESH_MS = 86_400_000;
/** A removed bookmark may come back by Undo or Paste. After a start, only the loading of tabs is waited for. */
const GRACE_MINUTES = { removal: 60, start: 3 };
const FORGET_ALARM = 'forget-unbookmarked';

/** Two look-ups by address, as reading every bookmark at every visit would be slow. */
async function isBookmarked(url: string): Promise<boolean> {
  if (await loadText(textUrl(url))) return true;
  // Firefox refuses to search for such an address.
  if (url.startsWith('file:')) return (await loadShelf()).bookmarks.has(textUrl(url));
  const searches = [...new Set([url, textUrl(url)])].map((address) => browser.bookmarks.search({ url: address }));
  return (await Promise.all(searches)).flat().length > 0;
}

/** Measures the tab and, if it shows a bookmark, keeps the result. */
export async function measureAndKeep(tabId: number): Promise<Measurement & { ending?: Ending }> {
  const [{ incognito }, url] = await Promise.all([browser.tabs.get(tabId), urlOfTab(tabId)]);
  const { doubt, ...measurement } = await measureTab(tabId);
  const { ending } = measurement;
  const key = url && textUrl(url);
  // The tab may have moved on to another page meanwhile.
  if (incognito || !key || key !== textUrl((await urlOfTab(tabId)) ?? '')) return measurement;
  // A PDF that the reader has not opened can still be fetched.
  if ('problem' in measurement && measurement.problem.kind === 'pdf-elsewhere') return measurement;
  if (!(await loadShelf()).bookmarks.has(key)) return measurement;
  const { version } = browser.runtime.getManifest();
  await saveText(key, doubt ? { problem: doubt } : measurement, { at: Date.now(), version, ending });
  if (ending && !doubt && 'profile' in measurement && !(await isRead(key))) {
    await startEndWatch(tabId, ending, measurement.profile.runningWords);
  }
  return measurement;
}

export async function visited(tabId: number): Promise<void> {
  const [tab, url] = await Promise.all([browser.tabs.get(tabId).catch(() => undefined), urlOfTab(tabId)]);
  if (!tab || tab.incognito || !url || !isTextUrl(url) || !(await isBookmarked(url)) || !(await isOn(tab))) return;
  const text = await loadText(textUrl(url));
  const { at = 0, version, ending } = text?.visit ?? {};
  // A frame's id does not outlast its page.
  const isFresh = Date.now() - at < FRESH_MS && version === browser.runtime.getManifest().version && !ending?.frameId;
  if (!isFresh) await measureAndKeep(tabId);
  else if (ending && text && 'counts' in text && !(await isRead(text.url))) {
    await startEndWatch(tabId, ending, text.runningWords);
  }
}

export async function finishedReading({ tab }: Sender): Promise<void> {
  const url = tab && !tab.incognito && (await urlOfTab(tab.id!));
  if (url && (await loadShelf()).bookmarks.has(textUrl(url))) await saveReadMark(textUrl(url), true);
}

const added = new Set<string>();
let anyRemoved = false;

/** Deletes the counts and the saved PDFs of texts that are no longer bookmarked. */
async function forgetUnbookmarked(): Promise<void> {
  const { bookmarks } = await loadShelf();
  await Promise.all([keepOnlyTexts(bookmarks), keepOnlyCopies(bookmarks.keys())]);
}

const forgetIn = (delayInMinutes: number): Promise<void> => browser.alarms.create(FORGET_ALARM, { delayInMinutes });

async function catchUpWithBookmarks(): Promise<void> {
  const [urls, removed] = [new Set(added), anyRemoved];
  added.clear();
  anyRemoved = false;
  if (removed) await forgetIn(GRACE_MINUTES.removal);
  if (urls.size === 0) return;
  for (const tab of await browser.tabs.query({ discarded: false })) {
    const url = tab.url ?? (await urlOfTab(tab.id!));
    if (url && !tab.incognito && urls.delete(textUrl(url))) void measureAndKeep(tab.id!);
  }
}

const timers = new Map<number | 'bookmarks', ReturnType<typeof setTimeout>>();

/** Runs the job once its subject, a tab or the bookmarks, has been quiet for a while. */
function whenQuiet(subject: number | 'bookmarks', delay: number, job: () => Promise<void>): void {
  clearTimeout(timers.get(subject));
  timers.set(
    subject,
    setTimeout(() => timers.delete(subject) && job(), delay),
  );
}

export function watchReadingList(): void {
  function changed({ url, removed = false }: { url?: string; removed?: boolean }): void {
    forgetShelf();
    if (url) added.add(textUrl(url));
    anyRemoved ||= removed;
    whenQuiet('bookmarks', BURST_MS, catchUpWithBookmarks);
  }
  browser.bookmarks.onCreated.addListener((_, { url }) => changed({ url }));
  browser.bookmarks.onChanged.addListener((_, { url }) => changed({ url, removed: true }));
  browser.bookmarks.onRemoved.addListener(() => changed({ removed: true }));
  browser.bookmarks.onMoved.addListener(forgetShelf);

  function arrived({ tabId, frameId }: { tabId: number; frameId: number }): void {
    if (frameId === 0) whenQuiet(tabId, SETTLE_MS, () => visited(tabId));
  }
  browser.webNavigation.onCompleted.addListener(arrived);
  browser.webNavigation.onHistoryStateUpdated.addListener(arrived);

  browser.alarms.onAlarm.addListener(({ name }) => {
    if (name === FETCH_ALARM) void resumeFetching();
    if (name === FORGET_ALARM) void forgetUnbookmarked();
  });
  // Alarms may not outlast the browser.
  browser.runtime.onStartup.addListener(resumeFetching);
  browser.runtime.onStartup.addListener(() => forgetIn(GRACE_MINUTES.start));
}
