import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext } from '@playwright/test';
import { launch } from '../../browser/launch';
import { geometricMean, median, rounded } from '../figures';
import type { BenchOptions } from '../run';
import { PAGES } from './corpus';
import { type LoadCost, loadOnce, medianCost } from './load';

/** Smaller figures are noise, and would inflate a ratio: one frame, and the spread of the bare browser's own runs. */
const FLOORS = { marks: 16, cold: 16, busy: 10, heap: 0.1 };
type Figures = Record<keyof typeof FLOORS, number>;

/** A competitor may build its word list on install. */
const INSTALL_MS = 4000;

/** Loads each page in the bare browser, in ours and in the competitor's by turns, and prints what each adds. */
export async function compareLoads(
  ours: BrowserContext,
  origin: string,
  { competitor, runs }: BenchOptions,
): Promise<void> {
  const bare = await launch({ extension: null });
  const contenders = new Map([['Wordlight', ours]]);
  if (competitor) contenders.set('competitor', await launch({ extension: competitor }));
  await sleep(INSTALL_MS);

  const rows: ({ page: string; extension: string } & Figures)[] = [];
  for (const page of PAGES) {
    const url = `${origin}/${page}.html`;
    const bareRuns: LoadCost[] = [];
    const results = [...contenders].map(([extension, context]) => ({
      extension,
      context,
      warm: [] as LoadCost[],
      cold: [] as number[],
    }));
    for (let run = 0; run < runs; run++) {
      bareRuns.push(await loadOnce(bare, url, false));
      for (const { context, warm, cold } of results) {
        cold.push((await loadOnce(context, url, true, true)).marks);
        warm.push(await loadOnce(context, url, true));
      }
    }
    const base = medianCost(bareRuns);
    for (const { extension, warm, cold } of results) {
      const { marks, busy, heap } = medianCost(warm);
      rows.push({
        page,
        extension,
        marks: rounded(marks),
        cold: rounded(median(cold)),
        busy: rounded(busy - base.busy),
        heap: rounded(heap - base.heap),
      });
    }
  }
  console.log(
    'marks, cold: ms from DOMContentLoaded to a marked first screen; busy: main-thread ms added; heap: MB added',
  );
  console.table(rows);

  const summarize = (figure: (key: keyof Figures) => number): object =>
    Object.fromEntries(Object.keys(FLOORS).map((key) => [key, rounded(figure(key as keyof Figures))]));
  const mean = (name: string, key: keyof Figures): number =>
    geometricMean(rows.filter(({ extension }) => extension === name).map((row) => Math.max(row[key], FLOORS[key])));
  const summary = Object.fromEntries([...contenders.keys()].map((name) => [name, summarize((key) => mean(name, key))]));
  if (competitor) summary['times better'] = summarize((key) => mean('competitor', key) / mean('Wordlight', key));
  console.log('Geometric means');
  console.table(summary);
  await Promise.all([bare.close(), contenders.get('competitor')?.close()]);
}
