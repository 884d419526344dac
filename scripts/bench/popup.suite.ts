/** How soon the popup shows its ranking, how fast the pool is ranked again, and what a saved article weighs. */
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serialize } from 'node:v8';
import type { BrowserContext } from '@playwright/test';
import { measure } from '../../lib/analysis/measure';
import type { Study } from '../../lib/analysis/study';
import { TermList } from '../../lib/analysis/term-list';
import { askerIn, openOwnPage, stopWorker } from '../browser/drive';
import { extensionUrl, launch } from '../browser/launch';
import { openLibrary } from '../packs/library';
import { freshStudy } from '../probe/probe';
import { median } from './figures';
import { storeTexts, writeBookmarks } from './popup/made-pool';
import type { BenchOptions } from './run';

const SIZES = (process.env.SIZES ?? '1000,10000,100000').split(',').map(Number);
/** Lets the work that one step set off finish before the next is timed. */
const REST_MS = 400;

/** From the start of the popup's navigation to the frame that draws its first row. */
const TIME_FIRST_ROW = `globalThis.firstRow = new Promise((drawn) => {
  new MutationObserver((_, observer) => {
    if (!document.querySelector('.texts li')) return;
    observer.disconnect();
    requestAnimationFrame(() => drawn(performance.now()));
  }).observe(document, { childList: true, subtree: true });
})`;

async function timePopup(context: BrowserContext, prepare?: () => Promise<unknown>): Promise<number> {
  // The tab is on one of our pages first, so that starting a renderer for a tab is not timed.
  const popup = await openOwnPage(context, '/icon/16.png');
  await popup.setViewportSize({ width: 380, height: 590 });
  await popup.addInitScript(TIME_FIRST_ROW);
  await prepare?.();
  await popup.waitForTimeout(REST_MS);
  await popup.goto(await extensionUrl(context, '/popup.html'), { waitUntil: 'commit' });
  const time = await popup.evaluate<number>('firstRow');
  await popup.close();
  return time;
}

async function timePool(size: number, study: Study, runs: number): Promise<object> {
  const profile = mkdtempSync(join(tmpdir(), 'wordlight-'));
  writeBookmarks(profile, size);
  const context = await launch({ profile });
  try {
    const page = await openOwnPage(context, '/icon/16.png');
    const ask = askerIn(page);
    await ask('settings.get', {});
    const terms = await storeTexts(page, size, study.language.lexicon);
    const times = { cold: [] as number[], warm: [] as number[], click: [] as number[], refit: [] as number[] };
    async function timeRanking(): Promise<number> {
      const start = performance.now();
      const { withinCount, harderCount } = await ask('bookmarks.rank', { limit: 8 });
      if (withinCount + harderCount !== size) throw new Error(`${withinCount + harderCount} of ${size} were ranked.`);
      return performance.now() - start;
    }
    for (let run = 0; run < (size > 10_000 ? Math.min(runs, 2) : runs); run++) {
      times.cold.push(await timePopup(context, () => stopWorker(page)));
      times.warm.push(await timePopup(context));
      const lemma = (await ask('bookmarks.rank', {})).within[0]!.topWords[0]!;
      await ask('words.know', { words: [{ language: 'en', lemma }] });
      times.click.push(await timeRanking());
      // A new model changes every verdict, as the fit that is taken up at the next page does.
      const newModel = (): Promise<void> =>
        ask('settings.setLanguage', { language: 'en', changes: { level: run % 2 ? 'b1' : 'b2' } });
      times.refit.push(await timePopup(context, newModel));
    }
    return {
      'different words': terms,
      popup: Math.round(median(times.warm)),
      'popup, cold worker': Math.round(median(times.cold)),
      'popup, new model': Math.round(median(times.refit)),
      're-rank after a click': Math.round(median(times.click)),
    };
  } finally {
    await context.close();
    rmSync(profile, { recursive: true });
  }
}

async function weighArticles(data: string, study: Study): Promise<void> {
  const list = new TermList();
  const sizes: number[] = [];
  for (const line of readFileSync(join(data, 'onestop/onestop.jsonl'), 'utf8').trim().split('\n')) {
    const text = { passages: JSON.parse(line).adv.split('\n'), declaredLanguage: 'en' };
    const measurement = await measure(text, async (code) => (code === 'en' ? study : undefined));
    if ('profile' in measurement) sizes.push(serialize(list.pack(measurement.profile)).length);
  }
  const shared = Math.round(Buffer.byteLength(list.terms.join('\n')) / sizes.length);
  console.log(
    `Stored counts of ${sizes.length} news articles: median ${median(sizes)} bytes, largest ${Math.max(...sizes)}, ` +
      `and ${shared} each for the words that they share (target: under 4,000).`,
  );
}

export async function run({ data, runs }: BenchOptions): Promise<void> {
  const study = await freshStudy({ language: 'en' }, await openLibrary());
  await weighArticles(data, study);
  const rows: Record<string, object> = {};
  for (const size of SIZES) rows[`${size.toLocaleString('en')} texts`] = await timePool(size, study, runs);
  console.log('Median milliseconds. Targets: the popup in 150 for 1,000 texts and 300 for 10,000, and 300 more on a');
  console.log('cold worker; a re-rank of 100,000 in 1,000.');
  console.table(rows);
}
