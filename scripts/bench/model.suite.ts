/** The model at scale: judging in Node, then a refit, a cold start and the word table in the browser. */
import { setTimeout as sleep } from 'node:timers/promises';
import { rankedLemmas } from '../../lib/learner/ranked';
import type { WordQuery } from '../../lib/learner/word-table';
import { askerIn, openOwnPage, stopWorker } from '../browser/drive';
import { launch } from '../browser/launch';
import { openLibrary } from '../packs/library';
import { freshStudy } from '../probe/probe';
import { timed } from './clock';
import type { BenchOptions } from './run';

const EVIDENCE = 50_000;
const BATCH = 10_000;
const PASSAGE = 'The old keeper was a taciturn man with a meticulous routine, and no sailor ever doubted him.';

async function repeated(runs: number, measure: () => Promise<number>): Promise<string> {
  const times = [];
  for (let run = 0; run < runs; run++) times.push(await measure());
  times.sort((a, b) => a - b);
  return `${times[runs >> 1]!.toFixed(1)} ms (slowest ${times.at(-1)!.toFixed(1)})`;
}

export async function run({ runs }: BenchOptions): Promise<void> {
  const library = await openLibrary();
  const language = library.descriptors.find(({ learnedByDefault }) => learnedByDefault)!.code;
  const { learner } = await freshStudy({ language }, library);
  const lemmas = rankedLemmas(learner.lexicon, EVIDENCE);
  const rows: Record<string, string> = {};
  for (const look of ['first', 'second']) {
    const time = await timed(() => lemmas.forEach((lemma) => learner.mark(lemma)));
    rows[`A word's ${look} verdict`] = `${((1000 * time) / lemmas.length).toFixed(2)} µs`;
  }
  const answers = Object.fromEntries(
    lemmas
      .filter((_, place) => place % 150 === 0)
      .slice(0, 100)
      .map((lemma, n) => [lemma, n % 7 < 7 - n / 14]),
  );
  rows['Fitting 100 answers'] = await repeated(200, () => timed(() => freshStudy({ language, answers }, library)));

  const context = await launch();
  const page = await openOwnPage(context, '/dashboard.html#history');
  const ask = askerIn(page);
  const judge = (): Promise<number> => timed(() => ask('words.judge', { passages: [PASSAGE], expected: language }));
  const word = {
    language,
    lemma: 'keeper',
    pos: 'noun',
    sentence: PASSAGE,
    start: 8,
    end: 14,
    source: { url: '', title: '' },
  } as const;
  const click = (): Promise<number> => timed(() => ask('word.set', { word, status: 'known' }));
  const coldStart = (): Promise<number> => stopWorker(page).then(judge);
  // A worker that is stopped before it has first run is not woken again.
  await judge();
  rows['First verdicts of a cold worker, no words'] = await repeated(runs, coldStart);
  rows['A passage, at rest'] = await repeated(20, judge);
  rows['Saving a click, at rest'] = await repeated(20, click);

  // Every marked word, and made-up ones to reach the full count.
  const marked = lemmas.filter((lemma) => learner.mark(lemma) === 'new');
  const corrected = Array.from({ length: EVIDENCE }, (_, n) => ({ language, lemma: marked[n] ?? `made-up-${n}` }));
  await ask('words.know', { words: corrected });
  await ask('model.overview', { language });
  // The second copy is still being written.
  await sleep(3000);
  rows['Saving a click, at rest with 50,000 words'] = await repeated(20, click);
  let fitting = true;
  const refit = timed(() => ask('model.overview', { language })).finally(() => (fitting = false));
  const [passages, clicks]: [number[], number[]] = [[], []];
  while (fitting) {
    passages.push(await judge());
    clicks.push(await click());
  }
  rows['Refitting 50,000 corrections, and the overview'] = `${(await refit).toFixed(0)} ms`;
  rows['A passage, meanwhile'] = await repeated(passages.length, async () => passages.pop()!);
  rows['Saving a click, meanwhile'] = await repeated(clicks.length, async () => clicks.pop()!);
  await ask('model.overview', { language });
  rows['First verdicts of a cold worker, 50,000 words'] = await repeated(runs, coldStart);

  const find = (query: Partial<WordQuery>): Promise<{ total: number }> =>
    ask('model.words', { language, offset: 0, query: { search: '', filter: 'all', order: 'commonest', ...query } });
  for (let total; (total = (await find({})).total) < 2 * EVIDENCE;) {
    await ask('model.setWords', {
      language,
      words: Array.from({ length: BATCH }, (_, n) => `more-${total + n}`),
      status: 'learning',
    });
  }
  await ask('model.overview', { language });
  for (const query of [{}, { search: 'tion' }, { filter: 'predicted-known' }, { order: 'alphabetical' }] as const) {
    rows[`Table of 100,000, ${Object.values(query)[0] ?? 'all'}`] = await repeated(runs, () =>
      timed(() => find(query)),
    );
  }
  await context.close();
  console.table(rows);
}
