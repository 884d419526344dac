/** Opens the built extension on a short sample. With no display it prints the figures and saves screenshots. */
import { join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext, Page } from '@playwright/test';
import './locales/in-node';
import { percent } from '../lib/i18n/formats';
import { describeProblem } from '../lib/ui/wording';
import { askerIn, openOwnPage, openPopup } from './browser/drive';
import { launch } from './browser/launch';
import { filesIn, serve } from './browser/serve';
import { ROOT } from './packs/library';
import { sampleFiles } from './sample/site';
import { ARTICLE, BOOKMARKS, PAPER } from './sample/texts';

/** Fixed, so that the bookmarks still work at the next start. */
const PORT = Number(process.env.PORT ?? 47_615);
const SCREENSHOTS = join(ROOT, '.output/screenshots');
const PATIENCE_MS = 20_000;

/** Ends when marks have appeared. A user who knows every word of a sample gets none. */
async function marked(page: Page): Promise<void> {
  const hasMarks = `[...CSS.highlights.values()].some((highlight) => highlight.size > 0)`;
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(100)) {
    const inFrames = await Promise.all(page.frames().map((frame) => frame.evaluate(hasMarks).catch(() => false)));
    if (inFrames.includes(true)) return sleep(300);
  }
}

/** Opens each sample in turn, bookmarks it once, and has it measured from its tab. */
async function tour(context: BrowserContext, origin: string, interactive: boolean): Promise<Page> {
  const ownPage = await openOwnPage(context, '/dashboard.html#settings');
  const page = await context.newPage();
  for (const { file, title } of [PAPER, ...BOOKMARKS.toReversed()]) {
    const url = `${origin}/${file}`;
    const isNew = (await ownPage.evaluate((query) => chrome.bookmarks.search(query), { url })).length === 0;
    if (interactive && !isNew && file !== ARTICLE.file) continue;
    await page.goto(url);
    if (interactive && !isNew) continue;
    await marked(page);
    if (isNew) await ownPage.evaluate((bookmark) => chrome.bookmarks.create(bookmark), { title, url });
    const [tab] = await ownPage.evaluate((query) => chrome.tabs.query(query), { url });
    const reading = await askerIn(ownPage)('tab.measure', { tabId: tab!.id! });
    console.log(`${'problem' in reading ? describeProblem(reading.problem) : `NWD ${percent(reading.nwd)}`}\t${title}`);
    if (!interactive) await page.screenshot({ path: join(SCREENSHOTS, file.replace(/\.\w+$/, '.png')) });
  }
  await ownPage.close();
  return page;
}

async function printRanking(page: Page): Promise<void> {
  const popup = await openPopup(page);
  const rows = popup.getByRole('list', { name: /your target/ }).getByRole('listitem');
  await rows.first().waitFor();
  await popup.getByRole('region', { name: 'This text' }).getByText('%').first().waitFor();
  console.log('\nRead next:');
  for (const [at, row] of (await rows.all()).entries()) {
    const density = /[\d.]+%/.exec(await row.innerText())?.[0];
    console.log(`${at + 1}. ${density}\t${await row.getByRole('link').first().innerText()}`);
  }
  await popup.screenshot({ path: join(SCREENSHOTS, 'popup.png') });
  console.log(`\nScreenshots are in ${relative(process.cwd(), SCREENSHOTS)}.`);
}

const interactive = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
const server = await serve(filesIn(undefined, await sampleFiles()), PORT).catch((error) => {
  throw new Error(`The sample needs port ${PORT}. Close the other Wordlight window, or set PORT.`, { cause: error });
});
const context = await launch({ profile: join(ROOT, '.profile'), interactive });
const page = await tour(context, server.origin, interactive);
if (interactive) {
  await page.bringToFront();
  console.log('Wordlight is running. Close the browser to stop.');
  await context.waitForEvent('close', { timeout: 0 });
} else {
  await printRanking(page);
  await context.close();
}
server.close();
