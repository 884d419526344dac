/** From the request for a card to the frame that shows its content, without and with 200,000 imported entries. */
import { askerIn, openOwnPage, stopWorker } from '../browser/drive';
import { launch } from '../browser/launch';
import { filesIn, serve } from '../browser/serve';
import { yomitanZip } from '../dictionaries/make';
import { openLibrary } from '../packs/library';
import { cardTimer } from './card/timer';
import { median, rounded } from './figures';
import type { BenchOptions } from './run';

const ENTRIES = 200_000;
const TARGET_MS = { warm: 50, cold: 300 };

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
