/** First marks in each language, warm and cold, on pages of the same length made from treebank text. */
import { askerIn, openOwnPage } from '../browser/drive';
import { launch } from '../browser/launch';
import { filesIn, serve } from '../browser/serve';
import { openLibrary } from '../packs/library';
import { medianOf } from './clock';
import { rounded } from './figures';
import { loadOnce } from './pages/load';
import type { BenchOptions } from './run';
import { pageOf, paragraphsIn } from './treebank-text';

const WORDS = 5000;

export async function run({ data, runs }: BenchOptions): Promise<void> {
  const { descriptors } = await openLibrary();
  const pages = Object.fromEntries(
    descriptors.map(({ code }) => [`${code}.html`, pageOf(code, paragraphsIn(code, data, WORDS))]),
  );
  const { origin, close } = await serve(filesIn(undefined, pages));
  const [context, bare] = [await launch(), await launch({ extension: null })];
  const ask = askerIn(await openOwnPage(context, '/dashboard.html#settings'));

  const rows: Record<string, object> = {};
  const repeat = async (measure: () => Promise<number>): Promise<number> => rounded(await medianOf(runs, measure));
  const added = (url: string) => async () =>
    (await loadOnce(context, url, false)).busy - (await loadOnce(bare, url, false)).busy;
  for (const { code: language } of descriptors) {
    const url = `${origin}/${language}.html`;
    await ask('settings.setLanguage', { language, changes: { learning: false } });
    const notLearned = await repeat(added(url));
    // Earlier languages stay on, so a pack that loaded without need would show.
    await ask('settings.setLanguage', { language, changes: { learning: true } });
    const cold = await repeat(async () => (await loadOnce(context, url, true, true)).marks);
    const warm = await repeat(async () => (await loadOnce(context, url, true)).marks);
    rows[language] = { 'first marks, ms': warm, 'cold, ms': cold, 'main thread if not learned, ms': notLearned };
  }
  console.table(rows);

  const page = await context.newPage();
  await page.goto(`${origin}/${descriptors[0]!.code}.html`);
  const ownPage = await openOwnPage(context, '/dashboard.html#settings');
  const [tab] = await ownPage.evaluate((url) => chrome.tabs.query({ url }), page.url());
  await ask('site.set', { tabId: tab!.id!, on: false });
  console.log(`A site that is switched off: ${await repeat(added(page.url()))} ms of main thread.`);
  await Promise.all([context.close(), bare.close()]);
  close();
}
