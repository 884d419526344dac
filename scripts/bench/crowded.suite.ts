/** The page figures again, with 50,000 stored words and 30 open tabs. A competitor is measured without either. */
import { askerIn, openOwnPage } from '../browser/drive';
import { launch } from '../browser/launch';
import { openLibrary } from '../packs/library';
import { PAGES } from './pages/corpus';
import { reportPages } from './pages/report';
import type { BenchOptions } from './run';

const WORDS = 50_000;
const BATCH = 10_000;
const TABS = 30;

export async function run(options: BenchOptions): Promise<void> {
  const context = await launch();
  await reportPages(context, options, async (origin) => {
    const library = await openLibrary();
    const { code: language } = library.descriptors.find(({ learnedByDefault }) => learnedByDefault)!;
    // The rarest lemmas and made-up ones, so that the pages still have words to mark.
    const rare = [...(await library.language(language)).lexicon.lemmas()].slice(30_000);
    const lemmas = Array.from({ length: WORDS }, (_, at) => rare[at] ?? `${rare[at % rare.length]}qx${at}`);
    const ask = askerIn(await openOwnPage(context, '/dashboard.html#settings'));
    let count = 0;
    // As bulk edits. As clicks, they would teach the model that this reader knows everything.
    for (let at = 0; at < WORDS; at += BATCH) {
      count += (await ask('model.setWords', { language, words: lemmas.slice(at, at + BATCH), status: 'known' })).count;
    }
    for (let tab = 0; tab < TABS; tab++)
      await (await context.newPage()).goto(`${origin}/${PAGES[tab % (PAGES.length - 1)]}.html`);
    console.log(`${count} words stored, ${TABS} tabs open.`);
  });
}
