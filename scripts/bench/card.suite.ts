/** From the request for a card to the frame that shows its content, without and with 200,000 imported entries. */
import type { Page } from '@playwright/test';
import { askerIn, openOwnPage, stopWorker } from '../browser/drive';
import { launch } from '../browser/launch';
import { filesIn, serve } from '../browser/serve';
import { yomitanZip } from '../dictionaries/make';
import { openLibrary } from '../packs/library';
import { median, rounded } from './figures';
import type { BenchOptions } from './run';

const ENTRIES = 200_000;
const TARGET_MS = { warm: 50, cold: 300 };

/** Runs beside the content script. A click that opens a card is timed until the frame after the card has its size. */
const CLOCK = `{
  let clickedAt;
  addEventListener('click', ({ timeStamp }) => (clickedAt = timeStamp), true);
  const Plain = ResizeObserver;
  globalThis.ResizeObserver = class extends Plain {
    constructor(callback) {
      super((entries, observer) => {
        callback(entries, observer);
        if (entries[0].target.querySelector('.word-card')) setTimeout(() => globalThis.shown?.(performance.now() - clickedAt));
      });
    }
  };
}`;

/** Returns a function that clicks the next word of the page, and resolves to the milliseconds until its card shows. */
async function cardTimer(page: Page, url: string): Promise<() => Promise<number>> {
  const session = await page.context().newCDPSession(page);
  let contextId = 0;
  session.on('Runtime.executionContextCreated', ({ context }) => {
    if (context.origin.startsWith('chrome-extension:')) contextId = context.id;
  });
  await session.send('Runtime.enable');
  await page.goto(url);
  await page.waitForFunction(() => [...CSS.highlights.values()].some(({ size }) => size));
  const evaluate = async (expression: string): Promise<number> =>
    (await session.send('Runtime.evaluate', { expression, contextId, awaitPromise: true })).result.value;
  await evaluate(CLOCK);
  let next = 0;
  return async () => {
    const { x, y, width, height } = (await page.locator('b').nth(next++).boundingBox())!;
    await evaluate('void (globalThis.time = new Promise((done) => (globalThis.shown = done)))');
    await page.mouse.click(x + width / 2, y + height / 2);
    const time = await evaluate('time');
    await page.keyboard.press('Escape');
    await page.mouse.move(1, 1);
    await page.waitForTimeout(100);
    return time;
  };
}

export async function run({ data, runs }: BenchOptions): Promise<void> {
  const lemmas = [...(await (await openLibrary()).language('en')).lexicon.lemmas()];
  const words = lemmas.slice(1000, 25_000).filter((_, at) => at % 200 === 0);
  const text = words.map((word) => `They said that the <b>${word}</b> was there.`).join(' ');
  const server = await serve(filesIn(data, { 'card.html': `<!doctype html><html lang="en"><p>${text}</p>` }));
  const context = await launch();
  const dashboard = await openOwnPage(context, '/dashboard.html#dictionaries');
  await askerIn(dashboard)('settings.setGeneral', { clickAction: 'card', nativeLanguage: 'de' });
  const page = await context.newPage();
  const timeCard = await cardTimer(page, `${server.origin}/card.html`);

  async function report(
    label: string,
    kind: keyof typeof TARGET_MS,
    goesOn: (count: number) => boolean,
  ): Promise<void> {
    const times: number[] = [];
    while (goesOn(times.length)) {
      if (kind === 'cold') await stopWorker(page);
      times.push(await timeCard());
    }
    console.log(
      `${label}, ${kind} worker: median ${rounded(median(times))} ms, slowest ${rounded(Math.max(...times))} ms of ${times.length} (target ${TARGET_MS[kind]} ms)`,
    );
  }
  async function reportBoth(label: string): Promise<void> {
    await report(label, 'warm', (count) => count < 20);
    await report(label, 'cold', (count) => count < Math.min(runs, 15));
  }

  console.log(`The first card of a session, which also loads the card's code: ${rounded(await timeCard())} ms`);
  await reportBoth('Bundled dictionary');

  const rows = Array.from({ length: ENTRIES }, (_, at): [string, string[]] => {
    const gloss = (from: number): string => lemmas.slice(from % 20_000, (from % 20_000) + 10).join(' ');
    return [lemmas[at] ?? `made${at}`, [gloss(at), gloss(at * 7)]];
  });
  const buffer = yomitanZip({ title: 'Large' }, rows);
  await dashboard.locator('input[type=file]').setInputFiles({ name: 'large.zip', mimeType: 'application/zip', buffer });
  const start = performance.now();
  let seconds = 0;
  const imported = dashboard
    .getByText('Imported “Large”')
    .waitFor({ timeout: 90_000 })
    .then(() => (seconds = (performance.now() - start) / 1000));
  await report('During the import', 'warm', (count) => !seconds && count < 40);
  console.log(`Importing ${ENTRIES.toLocaleString()} entries: ${rounded(await imported)} s`);
  await reportBoth('With them imported');
  await context.close();
  server.close();
}
