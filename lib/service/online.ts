/** The online extras: cached, three requests at a time, and silent for as long as a service asks. */
import PQueue from 'p-queue';
import { browser } from 'wxt/browser';
import { askWikimedia, type OnlineEntry, RateLimited } from '../explain/wikimedia';
import { loadReply, type Question, saveReply } from '../store/online-replies';

const FRESH_MS = 30 * 24 * 3600_000;

const requests = new PQueue({ concurrency: 3 });

async function ask({ service, language, word }: Question): Promise<OnlineEntry | null> {
  // In session storage, because the worker may stop before the wait is over.
  const key = `retry:${service}`;
  const until = (await browser.storage.session.get(key))[key] as number | undefined;
  if (until && until > Date.now()) throw new RateLimited(service, until);
  try {
    const agent = `Wordlight/${browser.runtime.getManifest().version} (browser extension)`;
    return await askWikimedia(service, language, word, agent);
  } catch (error) {
    if (error instanceof RateLimited) await browser.storage.session.set({ [key]: error.until });
    throw error;
  }
}

export async function lookUpOnline(question: Question, isPrivate: boolean): Promise<OnlineEntry | null> {
  const cached = await loadReply(question);
  if (cached && cached.fetchedAt > Date.now() - FRESH_MS) return cached.entry;
  try {
    const entry = await requests.add(() => ask(question));
    if (!isPrivate) await saveReply(question, entry);
    return entry;
  } catch (error) {
    if (cached?.entry) return cached.entry;
    throw error;
  }
}
