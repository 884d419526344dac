/** The PDF reader beside plain pdf.js: time to the first marks, scrolling, and the analysis of long books. */
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PDFDocument } from 'pdf-lib';
import { stopWorker } from '../browser/drive';
import { filesIn, serve } from '../browser/serve';
import { buildPlainViewer } from './reader/plain-viewer';
import { Session } from './reader/session';
import type { BenchOptions } from './run';

const BOOK = 'long-thinkpython';
/** The books' first pages hold only a title, so their start is timed at a page of text. */
const BOOK_START = '#page=23';
const STARTS = [
  { name: 'med-trauma', language: 'en', fragment: '#page=1' },
  { name: 'med-trial-smoking', language: 'en', fragment: '#page=1' },
  { name: 'cs-2col-s2orc', language: 'en', fragment: '#page=1' },
  { name: BOOK, language: 'en', fragment: BOOK_START },
  { name: 'zh-paper-cnki', language: 'zh', fragment: '#page=1' },
  { name: 'de-geotopo', language: 'de', fragment: '#page=6' },
  { name: 'fr-minutes', language: 'fr', fragment: '#page=1' },
];
const STALL_MS = 100;

export interface Bench {
  plain: Session;
  ours: Session;
  runs: number;
  urlOf(name: string): string;
}

function median(values: number[]): number {
  return Math.round(values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!);
}

async function repeated(bytes: Uint8Array, times: number): Promise<Uint8Array> {
  const [book, long] = await Promise.all([PDFDocument.load(bytes), PDFDocument.create()]);
  for (let copy = 0; copy < times; copy++) {
    for (const page of await long.copyPages(book, book.getPageIndices())) long.addPage(page);
  }
  return long.save();
}

export async function firstMarks({ plain, ours, runs, urlOf }: Bench): Promise<void> {
  console.log(`Milliseconds from the start of the navigation, median of ${runs}`);
  const rows: Record<string, object> = {};
  for (const { name, language, fragment } of STARTS) {
    const url = urlOf(name) + fragment;
    await ours.learnOnly(language);
    const times: Record<'drawn' | 'text' | 'awake' | 'asleep', number[]> = {
      drawn: [],
      text: [],
      awake: [],
      asleep: [],
    };
    for (let run = 0; run < runs; run++) {
      const { drawn, text } = await plain.open(url, 'text');
      await plain.leave();
      times.drawn.push(drawn!);
      times.text.push(text!);
      await stopWorker(ours.page);
      for (const state of ['asleep', 'awake'] as const) {
        times[state].push((await ours.open(url, 'marks')).marks!);
        await ours.leave();
      }
    }
    const [drawn, text, awake, asleep] = Object.values(times).map(median) as [number, number, number, number];
    rows[name] = {
      language,
      'plain: drawn': drawn,
      'plain: with text': text,
      marks: awake,
      '÷ drawn': Number((awake / drawn).toFixed(2)),
      '÷ with text': Number((awake / text).toFixed(2)),
      'marks, background asleep': asleep,
    };
  }
  await ours.learnOnly('en');
  console.table(rows);
}

export async function scrolling({ plain, ours, urlOf }: Bench): Promise<void> {
  console.log('Scrolling the book at four pages a second, straight after it opens');
  const rows: Record<string, object> = {};
  for (const [name, session] of Object.entries({ plain, ours })) {
    await session.open(urlOf(BOOK) + BOOK_START, session === ours ? 'marks' : 'text');
    const gaps = await session.scroll();
    const stalls = gaps.filter((gap) => gap > STALL_MS).length;
    rows[name] = {
      frames: gaps.length,
      'longest (ms)': Math.round(Math.max(...gaps)),
      [`over ${STALL_MS} ms`]: stalls,
    };
    await session.leave();
  }
  console.table(rows);
}

export async function analysis({ ours, urlOf }: Bench): Promise<void> {
  console.log('Analysing the whole book');
  const rows: Record<string, object> = {};
  for (const name of [BOOK, `${BOOK}-x10`]) {
    const start = performance.now();
    const { marks } = await ours.open(urlOf(name) + BOOK_START, 'marks');
    let peak = 0;
    while (!(await ours.frame.evaluate('document.querySelector(".words-button b") !== null'))) {
      peak = Math.max(peak, await ours.megabytes());
      await ours.page.waitForTimeout(500);
    }
    const seconds = Number(((performance.now() - start) / 1000).toFixed(1));
    const pages = await ours.frame.evaluate<number>('document.querySelectorAll(".page").length');
    const perPage = Number(((seconds * 1000) / pages).toFixed(1));
    rows[name] = { pages, 'first marks (ms)': Math.round(marks!), seconds, 'ms a page': perPage, 'peak (MB)': peak };
    await ours.leave();
  }
  console.table(rows);
}

export async function run({ data, runs }: BenchOptions, parts = [firstMarks, scrolling, analysis]): Promise<void> {
  const folder = join(data, 'pdfs');
  const tenBooks = await repeated(readFileSync(join(folder, `${BOOK}.pdf`)), 10);
  const server = await serve(filesIn(folder, { [`${BOOK}-x10.pdf`]: tenBooks }));
  const scratch = mkdtempSync(join(tmpdir(), 'wordlight-bench-'));
  const [plain, ours] = [await Session.start(await buildPlainViewer(scratch)), await Session.start()];
  const urlOf = (name: string): string => `${server.origin}/${name}.pdf`;
  try {
    for (const part of parts) await part({ plain, ours, runs, urlOf });
  } finally {
    await Promise.all([plain.context.close(), ours.context.close()]);
    server.close();
    rmSync(scratch, { recursive: true });
  }
}
