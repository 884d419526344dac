/** Texts of any length in any of the languages, made from a treebank's sentences. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readTreebank } from '../eval/conllu';

const SENTENCES_PER_PARAGRAPH = 4;

/** Where the treebank runs out it starts again, with one of `fresh` in each sentence so that the vocabulary still grows. */
export function paragraphsIn(code: string, data: string, words: number, fresh: string[] = []): string[] {
  const folder = join(data, 'treebanks');
  const file = readdirSync(folder).findLast((name) => name.startsWith(`${code}_`))!;
  const sentences = readTreebank(join(folder, file));
  const paragraphs: string[][] = [];
  for (let at = 0, count = 0; count < words; at++) {
    const { text, words: held } = sentences[at % sentences.length]!;
    const added = fresh[at - sentences.length];
    if (at % SENTENCES_PER_PARAGRAPH === 0) paragraphs.push([]);
    paragraphs.at(-1)!.push(added ? text.replace(/.$/u, (end) => ` ${added}${end}`) : text);
    count += held.length;
  }
  return paragraphs.map((paragraph) => paragraph.join(' '));
}

export function pageOf(code: string, paragraphs: string[]): string {
  const body = paragraphs.map((paragraph) => `<p>${paragraph.replaceAll('<', '&lt;')}`).join('');
  return `<!doctype html><html lang="${code}"><body style="max-width:760px;margin:auto;font:18px/1.6 serif">${body}`;
}
