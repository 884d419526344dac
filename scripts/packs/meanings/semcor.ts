/** SemCor: the Brown corpus with WordNet's senses, labelled at Princeton University. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { WordNet, WordSense } from './synsets';

export interface TaggedWord {
  sense: WordSense;
  sentence: string;
  start: number;
  end: number;
}

/** Clues are counted in the first two, weights are fitted on the second, and the third gives only the figure. */
export type Part = 'training' | 'tuning' | 'test';
const PARTS: Part[] = ['training', 'training', 'training', 'tuning', 'training', 'test'];

function wordsOf(xml: string, { keys }: WordNet): TaggedWord[] {
  let sentence = '';
  const found: Omit<TaggedWord, 'sentence'>[] = [];
  for (const [, tag, attributes = '', text = ''] of xml.matchAll(/<(wf|punc)([^>]*)>([^<]*)/g)) {
    if (sentence && tag === 'wf' && !/^(n't|'[a-z]+)$/.test(text)) sentence += ' ';
    const start = sentence.length;
    sentence += text.replaceAll('_', ' ');
    const [, lemma, key] = / lemma="([^"]+)".* lexsn="([^";]+)"/.exec(attributes) ?? [];
    const sense = keys.get(`${lemma}%${key}`);
    if (sense && !/ pn=|_/.test(attributes + text)) found.push({ sense, start, end: sentence.length });
  }
  return found.map((word) => ({ ...word, sentence }));
}

/** The single words that are not names. Whole documents go to one part, so no part sees another's sentences. */
export function readSemCor(folder: string, wordNet: WordNet, ...parts: Part[]): TaggedWord[] {
  return ['brown1', 'brown2'].flatMap((volume) => {
    const files = readdirSync(join(folder, volume, 'tagfiles')).sort();
    return files
      .filter((_, at) => parts.includes(PARTS[at % PARTS.length]!))
      .flatMap((file) => readFileSync(join(folder, volume, 'tagfiles', file), 'utf8').split('</s>'))
      .flatMap((sentence) => wordsOf(sentence, wordNet));
  });
}
