/** Times an import of 100,000 rows through the dashboard, and what so many words do to a click, a backup and a start. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { MAX_BYTES } from '../../lib/exchange/import/table';
import { askerIn, openOwnPage } from '../browser/drive';
import { launch } from '../browser/launch';
import { openLibrary } from '../packs/library';
import { timed, until } from './clock';
import { median } from './figures';

const ROWS = 100_000;
const CLICKS = 41;

/** Every English lemma, then compounds of them, so that nearly each row is another word. A tenth has a sentence. */
async function listOf(count: number): Promise<string> {
  const { lexicon } = await (await openLibrary()).language('en');
  const lemmas = [...lexicon.lemmas()];
  const rows = Array.from({ length: count }, (_, index) => {
    const word = lemmas[index] ?? lemmas[index % 997]! + lemmas[index % lemmas.length]!;
    return index % 10 ? `${word},known,` : `${word},learning,Nobody had expected to meet ${word} in such a place.`;
  });
  return ['Word,Status,Sentence', ...rows].join('\n');
}

async function time(label: string, job: () => Promise<unknown>): Promise<void> {
  console.log(`${label}: ${((await timed(job)) / 1000).toFixed(2)} s`);
}

/** The median of an action that runs in the page, in milliseconds. */
async function typicalTime(page: Page, action: string): Promise<string> {
  const times = await page.evaluate<number[]>(`(async () => {
    const times = [];
    for (let round = 0; round < ${CLICKS}; round++) {
      const start = performance.now();
      await (${action})(round);
      times.push(performance.now() - start);
      await new Promise((resume) => setTimeout(resume, 20));
    }
    return times;
  })()`);
  return `${median(times).toFixed(1)} ms`;
}

const SAVE_A_WORD = `(round) => chrome.runtime.sendMessage({ to: 'background', type: 'word.set', body: {
  status: round % 2 ? 'known' : 'learning',
  word: { language: 'en', lemma: 'abstruse', pos: 'other', sentence: '', start: 0, end: 0, source: { url: '', title: '' } },
} })`;

const CHECK_FOR_LOSS = `async () => {
  const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
  globalThis.opened ??= await result(indexedDB.open('wordlight'));
  await result(opened.transaction('opened').objectStore('opened').get(0));
}`;

export async function run(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'wordlight-bench-'));
  const context = await launch({ profile: join(folder, 'profile') });
  context.setDefaultTimeout(60_000);
  const page = await openOwnPage(context, '/dashboard.html#data');
  const ask = askerIn(page);
  const input = page.locator('input[type=file]').first();
  function file(name: string, content: string | Uint8Array): string {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  }
  try {
    const [list, tooLarge] = [file('list.csv', await listOf(ROWS)), file('large.csv', new Uint8Array(MAX_BYTES + 1))];
    console.log(`Saving a word, with none stored: ${await typicalTime(page, SAVE_A_WORD)}`);
    await time('Refusing a file past the limit', () =>
      input.setInputFiles(tooLarge).then(() => until(page, 'main', /larger than/)),
    );
    await time(`Importing ${ROWS.toLocaleString('en')} rows, in all`, async () => {
      await time('  to the preview', () =>
        input.setInputFiles(list).then(() => until(page, 'main', /Import [\d,]+ words/)),
      );
      await page.locator('.import-preview .primary').dispatchEvent('click');
      await time('  to saved', () => until(page, 'main', /Imported [\d,]+ words/));
    });
    console.log(await page.getByText(/Imported [\d,]+ words/).innerText());
    console.log(`Saving a word, with those stored: ${await typicalTime(page, SAVE_A_WORD)}`);
    console.log(`The read that tells a lost database: ${await typicalTime(page, CHECK_FOR_LOSS)}`);
    await page.evaluate('opened.close()');

    let backup = '';
    await time('Writing a backup', async () => (backup = await ask('backup.save', {})));
    console.log(`Its size: ${(readFileSync(backup).length / 1e6).toFixed(1)} MB`);
    await time('Exporting CSV', async () => {
      await page.getByRole('button', { name: 'Spreadsheet' }).click();
      await until(page, 'main', /Exported [\d,]+ words/);
    });
    await time('Undoing the import', async () => {
      await page.getByRole('button', { name: 'Undo the import' }).click();
      await until(page, 'main', /was undone/);
    });
    await ask('data.deleteAll', {});
    await time('Restoring the backup', () =>
      input.setInputFiles(backup).then(() => until(page, 'main', /Restored [\d,]+ words/)),
    );
    while ((await ask('backup.state', {})).editsSince === 0) await page.waitForTimeout(100);
    await page.evaluate(`new Promise((done) => (indexedDB.deleteDatabase('wordlight').onsuccess = () => done()))`);
    await time('Restoring from the second copy', () => ask('settings.get', {}));
  } finally {
    await context.close();
    rmSync(folder, { recursive: true });
  }
}
