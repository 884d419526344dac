/**
 * The share of marks on English papers that are not whole words; docs/pdf-text.md gives the method. MARKS=1 also lists
 * every mark, to check the rule by reading.
 */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { PDFDocumentProxy } from 'pdfjs-dist';
import { analyze } from '../../lib/analysis/analyze';
import { judge } from '../../lib/analysis/judge';
import type { Studies } from '../../lib/analysis/study';
import { type PdfPassage, TEXT_CONTENT_OPTIONS } from '../../lib/sources/pdf/contract';
import { readPdfText } from '../../lib/sources/pdf/pdf-text';
import { openLibrary } from '../packs/library';
import { openPdf } from '../pdf/open-pdf';
import { freshStudy } from '../probe/probe';
import { faultOf } from './broken-marks';
import type { EvalOptions } from './run';

/** Chosen before any rule was written. No rule may be fitted to the second group. */
const GROUPS = {
  tuning: [
    'bio-vespa',
    'cs-1col-journal',
    'cs-2col-2005',
    'cs-2col-duolingo',
    'cs-2col-s2orc',
    'med-clinical-science',
    'med-trauma',
    'med-trial-smoking',
  ],
  'held out': ['cs-1col-mlhc', 'cs-2col-litgraph', 'cs-2col-specter', 'med-neuroengineering', 'med-psychogeriatrics'],
};
const TARGET = 0.01;

interface Tally {
  marks: string[];
  faults: string[];
}

export async function run({ data }: EvalOptions): Promise<void> {
  const study = await freshStudy({ language: 'en' }, await openLibrary());
  const studies: Studies = async (code) => (code === 'en' ? study : undefined);

  for (const [group, papers] of Object.entries(GROUPS)) {
    const ours: Tally[] = [];
    const plain: Tally[] = [];
    for (const paper of papers) {
      const pdf = await openPdf(await readFile(join(data, 'pdfs', `${paper}.pdf`)));
      const items = await itemsByPage(pdf);
      const text = readPdfText(pdf);
      const tally = await tallyOf(items, (page) => text.passagesOf(page), studies);
      ours.push(tally);
      plain.push(await tallyOf(items, async (page) => [itemsInOrder(page, items[page - 1]!)], studies));
      console.log(`  ${paper}: ${summary([tally])} ${[...new Set(tally.faults)].join(', ')}`);
      if (process.env.MARKS) console.log(tally.marks.toSorted().join(' '));
      await pdf.loadingTask.destroy();
    }
    const verdict = shareOf(ours) < TARGET ? 'met' : 'MISSED';
    console.log(`${group}: ${summary(ours)}, target of 1% ${verdict}; pdf.js's items as they come: ${summary(plain)}`);
  }
}

async function itemsByPage(pdf: PDFDocumentProxy): Promise<string[][]> {
  const pages: string[][] = [];
  for (let page = 1; page <= pdf.numPages; page++) {
    const { items } = await (await pdf.getPage(page)).getTextContent(TEXT_CONTENT_OPTIONS);
    pages.push(items.flatMap((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : [])));
  }
  return pages;
}

/** A page with no layout analysis and no hyphen to mend, which shows that the rule does find faults. */
function itemsInOrder(page: number, items: string[]): PdfPassage {
  const passage: PdfPassage = { text: '', runs: [] };
  for (const [item, text] of items.entries()) {
    if (text) passage.runs.push({ page, item, itemOffset: 0, offset: passage.text.length, length: text.length });
    passage.text += text.replace('\n', ' ');
  }
  return passage;
}

async function tallyOf(
  items: string[][],
  passagesOf: (page: number) => Promise<PdfPassage[]>,
  studies: Studies,
): Promise<Tally> {
  const tally: Tally = { marks: [], faults: [] };
  for (let page = 1; page <= items.length; page++) {
    const passages = await passagesOf(page);
    const analysis = await analyze(
      passages.map(({ text }) => text),
      'en',
      studies,
    );
    for (const [index, analysed] of analysis.passages.entries()) {
      if (!analysed) continue;
      const { learner, language } = analysed.study;
      for (const occurrence of analysed.occurrences) {
        if (judge(occurrence, learner) === 'none') continue;
        tally.marks.push(occurrence.form);
        const fault = faultOf(occurrence, passages[index]!, (number) => items[number - 1]!, language.lexicon);
        if (fault) tally.faults.push(`${occurrence.form} (${fault})`);
      }
    }
  }
  return tally;
}

function totals(tallies: Tally[]): [faults: number, marks: number] {
  return [tallies.flatMap(({ faults }) => faults).length, tallies.reduce((sum, { marks }) => sum + marks.length, 0)];
}

function shareOf(tallies: Tally[]): number {
  const [faults, marks] = totals(tallies);
  return faults / marks;
}

function summary(tallies: Tally[]): string {
  return `${totals(tallies).join(' of ')} marks (${(100 * shareOf(tallies)).toFixed(2)}%)`;
}
