/** Reads Universal Dependencies files. */
import { readFileSync } from 'node:fs';

export interface GoldWord {
  /** Offsets in the sentence. The words of a contraction that cannot be told apart share its offsets. */
  start: number;
  end: number;
  form: string;
  lemma: string;
  tag: string;
  /** Whether it is marked as misspelt or abbreviated, with the intended word as its lemma. */
  irregular: boolean;
  /** The separable particle that belongs to this verb. */
  particle?: string;
}

export interface GoldSentence {
  text: string;
  words: GoldWord[];
  /** Its document's number. Files that mark no documents are cut into runs of sentences. */
  document: number;
}

const SENTENCES_PER_RUN = 25;

export function readTreebank(path: string): GoldSentence[] {
  const file = readFileSync(path, 'utf8');
  const marksDocuments = file.includes('# newdoc');
  let documents = 0;
  return file
    .trim()
    .split('\n\n')
    .map((block, number) => {
      if (block.includes('# newdoc')) documents++;
      const text = /^# text = (.*)/m.exec(block)![1]!;
      const rows = block.split('\n').flatMap((line) => (/^[\d-]+\t/.test(line) ? [line.split('\t')] : []));
      const document = marksDocuments ? documents : Math.floor(number / SENTENCES_PER_RUN);
      return { text, words: locate(rows, text), document };
    });
}

function locate(rows: string[][], text: string): GoldWord[] {
  const words: GoldWord[] = [];
  let [start, end, lastOfToken, within] = [0, 0, 0, 0];
  for (const [id = '', form = '', lemma = '', tag = '', , features = ''] of rows) {
    const [first = 0, last] = id.split('-').map(Number);
    if (first > lastOfToken) {
      within = start = text.indexOf(form, end);
      end = start + form.length;
      lastOfToken = last ?? first;
    }
    if (last) continue;
    const particle = rows.find((row) => row[6] === id && row[7] === 'compound:prt')?.[1];
    const spelledOut = text.startsWith(form, within);
    const span = spelledOut ? { start: within, end: within + form.length } : { start, end };
    if (spelledOut) within += form.length;
    words.push({ ...span, form, lemma, tag, particle, irregular: /(?:Typo|Abbr)=Yes/.test(features) });
  }
  return words;
}
