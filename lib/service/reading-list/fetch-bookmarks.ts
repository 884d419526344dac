/** Measures the bookmarks that the user picked. The jobs are on disk, and an alarm wakes a stopped worker for them. */
import { browser } from 'wxt/browser';
import type { FetchRequest, Progress } from '../../platform/messages/texts';
import { type FetchJob, fetchJobs } from '../../store/fetch-jobs';
import { loadPool, type SavedText, saveText } from '../../store/texts';
import { loadShelf } from '../bookmarks';
import { fetchPolitely } from './polite-fetch';
import { isFetchable } from './text-url';
import { unmeasuredTest } from './unmeasured';

export const FETCH_ALARM = 'fetch-bookmarks';
/** A text that brings the worker down every time must not hold up the others for ever. */
const MOST_ATTEMPTS = 3;

/** All the jobs since the queue was last empty, by address. Stopping empties it, which disowns those under way. */
let batch: Promise<Map<string, FetchJob>> | undefined;

async function finishIfDone(jobs: Map<string, FetchJob>): Promise<void> {
  for (const { done } of jobs.values()) if (!done) return;
  jobs.clear();
  await Promise.all([fetchJobs.clear(), browser.alarms.clear(FETCH_ALARM)]);
}

async function work(job: FetchJob, jobs: Map<string, FetchJob>): Promise<void> {
  const { url } = job;
  const isOurs = (): boolean => jobs.get(url) === job;
  const isWanted = async (): Promise<boolean> => (await loadShelf()).bookmarks.has(url) && isOurs();
  async function begin(): Promise<boolean> {
    if (!(await isWanted())) return false;
    await fetchJobs.update(url, { attempts: ++job.attempts });
    return true;
  }
  try {
    const measurement =
      job.attempts < MOST_ATTEMPTS
        ? await fetchPolitely({ url, redirect: 'follow', priority: 0, begin })
        : ({ problem: { kind: 'interrupted' } } as const);
    if (measurement && (await isWanted())) await saveText(url, measurement);
    if (isOurs()) await fetchJobs.update(url, { done: true });
  } finally {
    job.done = true;
    if (isOurs()) await finishIfDone(jobs);
  }
}

async function start(added: FetchJob[], jobs: Map<string, FetchJob>): Promise<void> {
  for (const job of added) jobs.set(job.url, job);
  for (const job of added) if (!job.done) void work(job, jobs);
  await browser.alarms.create(FETCH_ALARM, { periodInMinutes: 0.5 });
  await finishIfDone(jobs);
}

/** Takes up what an earlier run of the worker left, once. */
export function resumeFetching(): Promise<Map<string, FetchJob>> {
  batch ??= fetchJobs.toArray().then(async (left) => {
    const jobs = new Map<string, FetchJob>();
    if (left.length > 0) await start(left, jobs);
    else void browser.alarms.clear(FETCH_ALARM);
    return jobs;
  });
  batch.catch(() => (batch = undefined));
  return batch;
}

export async function fetchProgress(): Promise<Progress | null> {
  const jobs = [...(await resumeFetching()).values()];
  return jobs.length > 0 ? { done: jobs.filter(({ done }) => done).length, total: jobs.length } : null;
}

export async function fetchBookmarks({ which, folders }: FetchRequest): Promise<void> {
  const [{ bookmarks }, { texts }, jobs] = await Promise.all([loadShelf(), loadPool([]), resumeFetching()]);
  const isUnmeasured = await unmeasuredTest();
  const picked = folders && new Set(folders);
  const isDue = (text: SavedText | undefined): boolean =>
    isUnmeasured(text) ? which === 'unmeasured' : which === 'tried' || (which === 'failed' && 'problem' in text!);
  const added = [...bookmarks]
    .filter(([url]) => isFetchable(url) && isDue(texts.get(url)) && jobs.get(url)?.done !== false)
    .filter(([, bookmark]) => !picked || bookmark.folders.some((id) => picked.has(id)))
    .map(([url]) => ({ url, attempts: 0, done: false }));
  await fetchJobs.bulkPut(added);
  await start(added, jobs);
}

export async function stopFetching(): Promise<void> {
  const jobs = await resumeFetching();
  jobs.clear();
  await finishIfDone(jobs);
}
