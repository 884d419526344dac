/** The share of marks whose card has a meaning and a translation offline. MISSES=1 lists what the tuning texts lack. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Readability } from '@mozilla/readability';
import { parseHTML } from 'linkedom';
import { analyze } from '../../lib/analysis/analyze';
import { judge } from '../../lib/analysis/judge';
import type { Study } from '../../lib/analysis/study';
import { explain } from '../../lib/explain/explanation';
import type { Entry, WordInContext } from '../../lib/language/contract';
import { readPdfText } from '../../lib/sources/pdf/pdf-text';
import { openLibrary } from '../packs/library';
import { openPdf } from '../pdf/open-pdf';
import { freshStudy } from '../probe/probe';
import type { EvalOptions } from './run';

/** Split before any was looked at. Nothing may be fitted to the held-out texts. */
const SETS = {
  'News pages': {
    target: 97,
    tuning: 'bbc-1 engadget herald-sun-1 nytimes-1 nytimes-3 salon-1 theverge'
      .split(' ')
      .map((name) => `pages/${name}.html`),
    heldOut: 'cnet guardian-1 msn nytimes-2 nytimes-4 telegraph tmz-1 yahoo-2'
      .split(' ')
      .map((name) => `pages/${name}.html`),
  },
  'Medical PDFs': {
    target: 85,
    tuning: ['clinical-science', 'trauma', 'trial-smoking'].map((name) => `pdfs/med-${name}.pdf`),
    heldOut: ['neuroengineering', 'psychogeriatrics'].map((name) => `pdfs/med-${name}.pdf`),
  },
};
const CONTEXT_LENGTH = 120;

async function passagesOf(path: string): Promise<string[]> {
  if (path.endsWith('.html')) {
    const html = (await readFile(path, 'utf8')).replace(/<\/(?:p|div|li|h\d|td|figcaption)>|<br/g, '\n\n$&');
    return new Readability(parseHTML(html).document).parse()!.textContent!.split(/\n\s*\n/);
  }
  const pdf = await openPdf(await readFile(path));
  const text = readPdfText(pdf);
  const passages: string[] = [];
  for (let page = 1; page <= pdf.numPages; page++)
    passages.push(...(await text.passagesOf(page)).map((one) => one.text));
  await pdf.loadingTask.destroy();
  return passages;
}

async function marksIn(paths: string[], study: Study): Promise<WordInContext[]> {
  const marks: WordInContext[] = [];
  for (const path of paths) {
    const texts = await passagesOf(path);
    const { passages } = await analyze(texts, study.code, async (code) => (code === study.code ? study : undefined));
    passages.forEach((passage, at) => {
      for (const word of passage?.occurrences.filter((one) => judge(one, study.learner) !== 'none') ?? []) {
        const from = Math.max(0, word.start - CONTEXT_LENGTH);
        const sentence = texts[at]!.slice(from, word.end + CONTEXT_LENGTH);
        marks.push({ ...word, sentence, start: word.start - from, end: word.end - from });
      }
    });
  }
  return marks;
}

export async function run({ data }: EvalOptions): Promise<void> {
  const library = await openLibrary();
  const [study, dictionary] = [await freshStudy({ language: 'en' }, library), await library.dictionary('en')];
  const entriesOf = async (marks: WordInContext[], nativeLanguage: string): Promise<(Entry | undefined)[]> => {
    const entries = [];
    for (const word of marks) entries.push((await explain(word, { study, dictionary, nativeLanguage })).entry);
    return entries;
  };
  const share = (entries: (Entry | undefined)[], has: (entry: Entry) => unknown): string =>
    `${((100 * entries.filter((entry) => entry && has(entry)).length) / entries.length).toFixed(1)}%`;

  for (const [name, { target, tuning, heldOut }] of Object.entries(SETS)) {
    const groups = { tuning, 'held out': heldOut };
    const all: WordInContext[] = [];
    for (const [group, files] of Object.entries(groups)) {
      const marks = await marksIn(
        files.map((file) => join(data, file)),
        study,
      );
      const entries = await entriesOf(marks, 'en');
      all.push(...marks);
      console.log(
        `${name}, ${group}: ${share(entries, () => true)} of ${marks.length} marks have a meaning (target ${target}%), ` +
          `${share(entries, ({ senses }) => !senses[0])} by their parts; ` +
          `${share(entries, ({ senses }) => senses[0]?.synonyms?.[0] ?? senses[0]?.broader)} have a synonym or broader word that the reader knows`,
      );
      if (!process.env.MISSES || group !== 'tuning') continue;
      const lacking = marks.flatMap(({ lemma }, at) =>
        entries[at]?.senses[0] ? [] : `${lemma}=${entries[at]?.parts.map(({ text }) => text).join('+') ?? '?'}`,
      );
      console.log([...new Set(lacking)].sort().join(' '));
    }
    console.log(
      '  Translated, in both groups (target 75% for de, es, fr, ja, pt, ru and zh); in brackets, in the very sense shown:',
    );
    for (const code of library.descriptor('en').translatedInto!) {
      const entries = await entriesOf(all, code);
      const bySense = ({ senses }: Entry): unknown => senses[0]?.translation;
      console.log(
        `    ${code} ${share(entries, (entry) => bySense(entry) ?? entry.translation)} (${share(entries, bySense)})`,
      );
    }
  }
}
