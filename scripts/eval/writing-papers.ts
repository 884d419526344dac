/** The papers of Strelzow's experiments, analysed once and split for tuning and reporting. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { analyze } from '../../lib/analysis/analyze';
import type { Study } from '../../lib/analysis/study';
import type { Occurrence } from '../../lib/language/contract';
import { readPlainText } from '../../lib/sources/documents/plain-text';

/** One occurrence stands for all that read alike. Names are left out. */
export type Paper = { word: Occurrence; count: number }[];

export interface Papers {
  authors: { texts: string[]; written: Paper[]; leftOut: Paper[] }[];
  field: Paper[];
  medical: Paper[];
}

const LEFT_OUT_EVERY = 5;

async function paperOf(text: string, study: Study): Promise<Paper> {
  const studies = async (code: string): Promise<Study | undefined> => (code === study.code ? study : undefined);
  const { passages } = await analyze(readPlainText(text).passages, study.code, studies);
  const entries = new Map<string, Paper[number]>();
  for (const word of passages.flatMap((passage) => passage?.occurrences ?? [])) {
    const key = `${word.form} ${word.pos} ${word.lemma}`;
    if (!word.name) entries.set(key, { word, count: (entries.get(key)?.count ?? 0) + 1 });
  }
  return [...entries.values()];
}

/** Every other author and paper. The model's constants were chosen on half 0. */
export async function readPapers(data: string, half: 0 | 1, study: Study): Promise<Papers> {
  const inHalf = (_: unknown, place: number): boolean => place % 2 === half;
  const read = (path: string): string => readFileSync(join(data, path), 'utf8');
  const analysed = (texts: string[]): Promise<Paper[]> => Promise.all(texts.map((text) => paperOf(text, study)));
  const inFolder = (folder: string): Promise<Paper[]> => {
    const names = readdirSync(join(data, folder)).filter((name) => name !== 'SOURCE.txt');
    return analysed(
      names
        .sort()
        .filter(inHalf)
        .map((name) => read(`${folder}/${name}`)),
    );
  };

  const authors = [];
  for (const ids of Object.values<string[]>(JSON.parse(read('papers-cs/authors.json'))).filter(inHalf)) {
    const all = ids.map((id) => read(`papers-cs/by-authors/${id}.txt`));
    const leftOut = all.filter((_, place) => (place + 1) % LEFT_OUT_EVERY === 0);
    const texts = all.filter((text) => !leftOut.includes(text));
    authors.push({ texts, written: await analysed(texts), leftOut: await analysed(leftOut) });
  }
  return { authors, field: await inFolder('papers-cs/by-others'), medical: await inFolder('papers-medical') };
}
