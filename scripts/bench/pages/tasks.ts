import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext, Page } from '@playwright/test';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  args?: { data?: { url?: string } };
}

const SCRIPT_EVENTS = new Set(['EvaluateScript', 'FunctionCall', 'RunMicrotasks']);

/**
 * The most script time, in ms, in any one task of the tab's main thread while `act` runs. It includes any layout
 * that the script forces. The pages' own scripts are blocked, so all of it is the extension's.
 */
async function longestTaskDuring(page: Page, act: () => Promise<unknown>): Promise<number> {
  const browser = page.context().browser()!;
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline', 'v8.execute'],
  });
  await act();
  const { traceEvents }: { traceEvents: TraceEvent[] } = JSON.parse((await browser.stopTracing()).toString());
  const ours = traceEvents.filter(({ args }) => args?.data?.url?.includes('/content-scripts/'));
  if (ours.length === 0) throw new Error('The trace holds nothing from the content script.');
  const threads = new Set(ours.map(({ pid, tid }) => `${pid} ${tid}`));
  const events = traceEvents
    .filter(({ pid, tid, dur }) => dur && threads.has(`${pid} ${tid}`))
    .sort((a, b) => a.pid - b.pid || a.ts - b.ts || b.dur! - a.dur!);
  let [longest, inTask, countedUntil] = [0, 0, 0];
  for (const { name, ts, dur } of events) {
    if (name === 'RunTask') [inTask, countedUntil] = [0, 0];
    if (!SCRIPT_EVENTS.has(name) || ts < countedUntil) continue;
    countedUntil = ts + dur!;
    longest = Math.max(longest, (inTask += dur!));
  }
  return longest / 1000;
}

/** Four screens a second, which is faster than anyone skims. */
async function skim(page: Page): Promise<void> {
  await page.mouse.move(640, 450);
  for (let turn = 0; turn < 40; turn++) {
    await Promise.all([page.mouse.wheel(0, 180), sleep(50)]);
  }
  await sleep(300);
}

/** Counts the marks that appear from now on, and those among them that are already on the screen. */
const WATCH_LATE_MARKS = `{
  const all = () => [...CSS.highlights.values()].flatMap((highlight) => [...highlight]);
  const seen = new Map();
  const isNew = ({ startContainer: node, startOffset }) => {
    const offsets = seen.get(node) ?? seen.set(node, new Set()).get(node);
    return !offsets.has(startOffset) && offsets.add(startOffset);
  };
  all().forEach(isNew);
  window.arrivals = { all: 0, late: 0 };
  setInterval(() => {
    for (const { startContainer, startOffset, endOffset } of all().filter(isNew)) {
      const range = new Range();
      range.setStart(startContainer, startOffset);
      range.setEnd(startContainer, endOffset);
      const { top, bottom } = range.getBoundingClientRect();
      arrivals.all++;
      if (top < innerHeight && bottom > 0) arrivals.late++;
    }
  }, 16);
}`;

export async function measureTasks(context: BrowserContext, url: string): Promise<Record<string, number>> {
  const page = await context.newPage();
  const atLoad = await longestTaskDuring(page, () => page.goto(url).then(() => sleep(1000)));
  const scrolling = await longestTaskDuring(page, () => skim(page));
  await page.evaluate('scrollTo(0, 0)');
  await page.reload();
  await sleep(1000);
  await page.evaluate(WATCH_LATE_MARKS);
  await skim(page);
  const { all, late } = await page.evaluate<{ all: number; late: number }>('arrivals');
  await page.close();
  return {
    'longest task at load': atLoad,
    'while scrolling': scrolling,
    'marks scrolled to': all,
    'of them late': late,
  };
}
