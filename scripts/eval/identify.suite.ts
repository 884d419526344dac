/**
 * Language identification on treebank sentences and saved pages. Even-numbered sentences are for tuning, and this reads
 * the odd ones.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { identifyPassages } from '../../lib/language/identify/identify';
import { launch } from '../browser/launch';
import { languageCodes } from '../packs/library';
import { readTreebank } from './conllu';
import type { EvalOptions } from './run';

/** Model-labelled. The other pages are in English. */
const PAGE_LANGUAGES: Record<string, string> = {
  aktualne: 'cs',
  gmw: 'zh',
  hukumusume: 'ja',
  'la-nacion': 'es',
  'liberation-1': 'fr',
  pixnet: 'zh',
  qq: 'zh',
  'videos-2': 'fr',
};
const PASSAGES_PER_BATCH = 40;
const SENTENCES_PER_PARAGRAPH = 3;

const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`;

function measureTreebanks(folder: string): void {
  const table: Record<string, object> = {};
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.conllu'))) {
    const code = file.slice(0, 2);
    const sentences = readTreebank(join(folder, file)).flatMap(({ text }, index) => (index % 2 ? [text] : []));
    const paragraphs = sentences.flatMap((_, index) =>
      index % SENTENCES_PER_PARAGRAPH ? [] : [sentences.slice(index, index + SENTENCES_PER_PARAGRAPH).join(' ')],
    );
    const right = (passages: string[], expected: string | undefined): string =>
      percent(passages.filter((text) => identifyPassages([text], expected).dominant === code).length, passages.length);
    const wrong = code === 'en' ? 'fr' : 'en';
    table[file.split('-')[0]!] = {
      'sentence, declared': right(sentences, code),
      undeclared: right(sentences, undefined),
      misdeclared: right(sentences, wrong),
      'paragraph, misdeclared': right(paragraphs, wrong),
    };
  }
  console.table(table);
}

/** Runs in the browser. The page is parsed and never loaded. */
function passagesOf(html: string): string[] {
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  for (const unread of body.querySelectorAll('script, style, noscript, textarea, iframe, svg')) unread.remove();
  for (const block of body.querySelectorAll('p, div, li, td, th, dt, dd, br, option, h1, h2, h3, h4, h5, h6')) {
    block.before('\f');
    block.after('\f');
  }
  return body.textContent
    .split('\f')
    .flatMap((text) => (/\p{L}/u.test(text) ? [text.trim().replace(/\s+/g, ' ')] : []));
}

async function measurePages(folder: string): Promise<void> {
  const browser = await launch({ extension: null });
  const tab = await browser.newPage();
  const supported = languageCodes();
  const totals = new Map<string, { pages: number; dominant: number; all: number; own: number; other: number }>();
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.html'))) {
    const code = PAGE_LANGUAGES[file.replace('.html', '')] ?? 'en';
    const passages = await tab.evaluate(passagesOf, readFileSync(join(folder, file), 'utf8'));
    const total = totals.get(code) ?? { pages: 0, dominant: 0, all: 0, own: 0, other: 0 };
    totals.set(code, total);
    total.pages++;
    if (identifyPassages(passages, code === 'en' ? 'de' : 'en').dominant === code) total.dominant++;
    // As while scrolling through a page that declares nothing.
    let expected: string | undefined;
    for (let first = 0; first < passages.length; first += PASSAGES_PER_BATCH) {
      const batch = passages.slice(first, first + PASSAGES_PER_BATCH);
      const { dominant, languages } = identifyPassages(batch, expected);
      expected = dominant;
      languages.forEach((language = '', place) => {
        const { length } = batch[place]!;
        total.all += length;
        if (language === code) total.own += length;
        else if (supported.includes(language)) total.other += length;
      });
    }
  }
  await browser.close();
  const rows = [...totals].map(([code, { pages, dominant, all, own, other }]) => ({
    language: code,
    'pages right, misdeclared': `${dominant} of ${pages}`,
    'text in that language, undeclared': percent(own, all),
    'in another that we read': percent(other, all),
  }));
  console.table(rows);
}

export async function run({ data }: EvalOptions): Promise<void> {
  measureTreebanks(join(data, 'treebanks'));
  await measurePages(join(data, 'pages'));
}
