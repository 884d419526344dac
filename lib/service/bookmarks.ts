/** Keeps a profile of each bookmarked text. */
import PQueue from 'p-queue';
import { type Browser, browser } from 'wxt/browser';
import type { Measurement } from '../analysis/measure';
import type { Bookmark, ReadingList } from '../platform/messages/texts';
import { askOffscreen } from '../platform/offscreen';
import { hasProfile, keepOnlyTexts, saveText } from '../store/texts';
import { measureExtraction, measureTab } from './tab-text';

const FETCHES_AT_ONCE = 4;

/** One text, whichever part of it the address points to. A fragment that is a path names a page of its own. */
export function textUrl(url: string): string {
  return url.replace(/#(?![/!]).*$/s, '');
}

export async function listBookmarks(): Promise<Map<string, Bookmark>> {
  const found = new Map<string, Bookmark>();
  const visit = ({ url, title, children }: Browser.bookmarks.BookmarkTreeNode): void => {
    if (url && /^(https?|file):/.test(url) && !found.has(textUrl(url))) found.set(textUrl(url), { url, title });
    children?.forEach(visit);
  };
  (await browser.bookmarks.getTree()).forEach(visit);
  return found;
}

export async function saveIfBookmarked(tab: Browser.tabs.Tab, measurement: Measurement): Promise<void> {
  if (!tab.url || tab.incognito) return;
  const url = textUrl(tab.url);
  if ((await listBookmarks()).has(url)) await saveText(url, measurement);
}

async function measureIfOpen(url: string): Promise<void> {
  const tabs = await browser.tabs.query({ discarded: false });
  const tab = tabs.find((open) => !open.incognito && open.url && textUrl(open.url) === textUrl(url));
  if (!tab) return;
  const measurement = await measureTab(tab.id!);
  // The tab may have moved on to another page meanwhile.
  const now = await browser.tabs.get(tab.id!).catch(() => undefined);
  if (now?.url && textUrl(now.url) === textUrl(url)) await saveIfBookmarked(now, measurement);
}

export function watchBookmarks(): void {
  const prune = async (): Promise<void> => keepOnlyTexts(new Set((await listBookmarks()).keys()));
  browser.bookmarks.onCreated.addListener((_, { url }) => url && void measureIfOpen(url));
  browser.bookmarks.onChanged.addListener((_, { url }) => url && void prune().then(() => measureIfOpen(url)));
  browser.bookmarks.onRemoved.addListener(prune);
}

const queue = new PQueue({ concurrency: FETCHES_AT_ONCE });
let total = 0;

export function fetchProgress(): ReadingList['fetching'] {
  const left = queue.size + queue.pending;
  return left > 0 ? { done: total - left, total } : null;
}

export async function fetchBookmarks(): Promise<void> {
  const urls: string[] = [];
  for (const url of (await listBookmarks()).keys()) {
    if (url.startsWith('http') && !(await hasProfile(url))) urls.push(url);
  }
  if (fetchProgress()) return;
  total = urls.length;
  for (const url of urls) {
    void queue.add(async () => saveText(url, await measureExtraction(await askOffscreen('url.extract', { url }))));
  }
}

export function stopFetching(): void {
  queue.clear();
}
