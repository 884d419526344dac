/** Every feature through its interface, in each language, at the usual size and at ten times that. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Lexicon } from '../../lib/language/contract';
import { askerIn, openOwnPage, stopWorker } from '../browser/drive';
import { launch } from '../browser/launch';
import { filesIn, serve } from '../browser/serve';
import { openLibrary } from '../packs/library';
import { USUAL, writeInputs } from './features/inputs';
import * as steps from './features/steps';
import { storeTexts, writeBookmarks } from './popup/made-pool';
import type { BenchOptions } from './run';
import { workerMegabytes } from './worker-memory';

const SCALES = [1, 10];
/** The import comes first, so that all else meets its words. What would clear most marks comes last. */
const { importing, page, card, popup, pdf, dashboard, writing, placement, exporting } = steps;
const JOURNEY = [importing, page, card, popup, pdf, dashboard, writing, placement, exporting];

async function journey(
  code: string,
  lexicon: Lexicon,
  scale: number,
  { data, runs }: BenchOptions,
): Promise<Map<string, number>> {
  const folder = mkdtempSync(join(tmpdir(), 'wordlight-'));
  const profile = join(folder, 'profile');
  await writeInputs(folder, { code, lexicon, data, scale });
  writeBookmarks(profile, USUAL.bookmarks * scale);
  const [context, { origin, close }] = [await launch({ profile }), await serve(filesIn(folder))];
  try {
    const own = await openOwnPage(context, '/dashboard.html#about');
    const ask = askerIn(own);
    for (const { code: language } of (await ask('settings.get', {})).languages) {
      await ask('settings.setLanguage', { language, changes: { learning: language === code } });
    }
    await storeTexts(own, USUAL.bookmarks * scale, code, lexicon);
    await stopWorker(own);
    const figures = new Map<string, number>();
    let megabytes = 0;
    for (const step of JOURNEY) {
      for await (const [name, time] of step({ context, own, folder, origin, runs })) figures.set(name, time);
      megabytes = Math.max(megabytes, await workerMegabytes(context));
    }
    return figures.set("Worker's memory at its largest, MB", megabytes);
  } finally {
    await context.close();
    close();
    rmSync(folder, { recursive: true });
  }
}

export async function run(options: BenchOptions): Promise<void> {
  const library = await openLibrary();
  const table: Record<string, Record<string, string>> = {};
  for (const code of options.languages ?? library.descriptors.map(({ code }) => code)) {
    const { lexicon } = await library.language(code);
    const sizes: Map<string, number>[] = [];
    for (const scale of SCALES) sizes.push(await journey(code, lexicon, scale, options));
    for (const name of sizes[0]!.keys())
      (table[name] ??= {})[code] = sizes.map((size) => Math.round(size.get(name)!)).join(' / ');
  }
  console.log('Milliseconds at the usual size / at ten times that. Usual sizes, in words or bookmarks:', USUAL);
  console.table(table);
}
