import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext } from '@playwright/test';
import { stopWorker } from '../../browser/drive';
import { median } from '../figures';

export interface LoadCost {
  /** Milliseconds from DOMContentLoaded until the whole first screen is marked. */
  marks: number;
  /** Milliseconds of tasks on the tab's main thread. */
  busy: number;
  /** Megabytes of the tab's JavaScript heap, after a collection. */
  heap: number;
}

const SETTLE_MS = 800;
const PATIENCE_MS = 30_000;

export async function loadOnce(
  context: BrowserContext,
  url: string,
  expectMarks: boolean,
  cold = false,
): Promise<LoadCost> {
  const page = await context.newPage();
  const tab = await context.newCDPSession(page);
  await page.addInitScript({ path: join(import.meta.dirname, 'mark-watch.js') });
  await tab.send('Performance.enable');
  await sleep(150);
  if (cold) await stopWorker(page);
  await sleep(150);
  await page.goto(url);
  // Straight through the protocol, because Playwright's own waiting injects a large script.
  const read = async (expression: string): Promise<number> =>
    Number((await tab.send('Runtime.evaluate', { expression })).result.description);
  const deadline = Date.now() + PATIENCE_MS;
  do await sleep(expectMarks ? SETTLE_MS / 4 : SETTLE_MS);
  while (expectMarks && Date.now() < deadline && (await read('markWatch.quietFor()')) < SETTLE_MS);
  const metric = async (name: string): Promise<number> =>
    (await tab.send('Performance.getMetrics')).metrics.find((one) => one.name === name)!.value;
  const busy = (await metric('TaskDuration')) * 1000;
  const marks = await read('markWatch.finish()');
  if (expectMarks && Number.isNaN(marks)) throw new Error(`${url} got no marks.`);
  await tab.send('HeapProfiler.collectGarbage');
  const heap = (await metric('JSHeapUsedSize')) / 1e6;
  await page.close();
  return { marks, busy, heap };
}

export function medianCost(runs: LoadCost[]): LoadCost {
  const of = (key: keyof LoadCost): number => median(runs.map((run) => run[key]));
  return { marks: of('marks'), busy: of('busy'), heap: of('heap') };
}
