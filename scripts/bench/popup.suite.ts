/** How soon the popup shows its ranking, how fast the pool is ranked again, and what a saved article weighs. */
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serialize } from 'node:v8';
import { measure } from '../../lib/analysis/measure';
import type { Study } from '../../lib/analysis/study';
import { TermList } from '../../lib/analysis/term-list';
import { askerIn, stopWorker } from '../browser/drive';
import { launch } from '../browser/launch';
import { openLibrary } from '../packs/library';
import { freshStudy } from '../probe/probe';
import { median } from './figures';
import { storeTexts, writeBookmarks } from './popup/made-pool';
import { popupTab, timePopup } from './popup/timer';
import type { BenchOptions } from './run';

const SIZES = [1000, 10_000, 100_000];
async function timePool(size: number, study: Study, runs: number): Promise<object> {
  const profile = mkdtempSync(join(tmpdir(), 'wordlight-'));
  writeBookmarks(profile, size);
  const context = await launch({ profile });
  try {
    const page = await popupTab(context);
    const ask = askerIn(page);
    await ask('settings.get', {});
    const terms = await storeTexts(page, size, 'en', study.language.lexicon);

    async function timeClick(): Promise<number[]> {
      const [before] = (await ask('bookmarks.rank', { limit: 8 })).within;
      await ask('words.know', { words: [{ language: 'en', lemma: before!.topWords[0]! }] });
      const start = performance.now();
      const { within, withinCount, harderCount } = await ask('bookmarks.rank', { limit: 8 });
      const time = performance.now() - start;
      if (withinCount + harderCount !== size) throw new Error(`${withinCount + harderCount} of ${size} were ranked.`);
      if (within.some(({ url, nwd }) => url === before!.url && nwd === before!.nwd)) throw new Error('It is stale.');
      return [time];
    }
    // A new model changes every verdict, as the fit that is taken up at the next page does.
    const newModel = (run: number): Promise<void> =>
      ask('settings.setLanguage', { language: 'en', changes: { level: run % 2 ? 'b1' : 'b2' } });
    const steps: Record<string, (run: number) => Promise<number[]>> = {
      popup: () => timePopup(page),
      'cold worker': () => timePopup(page, () => stopWorker(page)),
      'new model': (run) => timePopup(page, () => newModel(run)),
      're-rank after a click': timeClick,
    };

    const [first] = await timePopup(page, () => stopWorker(page));
    const row: Record<string, unknown> = { 'different words': terms, 'first after a restart': Math.round(first!) };
    for (const [name, step] of Object.entries(steps)) {
      const times: number[][] = [];
      while (times.length < (size > 10_000 ? 1 : runs)) times.push(await step(times.length));
      const [shown, exact = shown] = times[0]!.map((_, at) => Math.round(median(times.map((time) => time[at]!))));
      row[name] = exact === shown ? shown : `${shown} (${exact})`;
    }
    return row;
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
  console.log(
    'cold worker; a re-rank of 100,000 in 1,000. In brackets: until the exact list replaced a provisional one.',
  );
  console.table(rows);
}
