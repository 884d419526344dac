/** The data sets in which people rated words, each split by word into a part to fit on and a part to report on. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { hash } from '../../lib/language/table';

export interface Ratings {
  title: string;
  language: string;
  /** The lowest rating that is read as unknown. */
  hard: number;
  /** For each person, their rating of each lower-case word. */
  people: Map<string, number>[];
}

export interface WordInSentence {
  language: string;
  sentence: string;
  start: number;
  word: string;
  /** The share of its readers who marked it. It counts as unknown if any did. */
  marked: number;
}

function rowsOf(data: string, path: string): string[][] {
  return readFileSync(join(data, path), 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split('\t'));
}

/** By the first letters, so that the forms of a word stay together. */
export function isForFitting(word: string): boolean {
  return (hash(word.toLowerCase().slice(0, 4)) >>> 8) % 2 === 0;
}

function byPerson(rows: string[][]): Ratings['people'] {
  const words = rows.filter(([word]) => /^\p{Ll}+$/u.test(word!));
  return rows[0]!.slice(1).map((_, person) => {
    return new Map(words.map((row) => [row[0]!, Number(row[person + 1])] as const).filter(([, rating]) => rating > 0));
  });
}

export function readRatings(data: string): Ratings[] {
  const spanish = rowsOf(data, 'learners/spanish.tsv')
    .slice(1)
    .map((row) => row.slice(2));
  return [
    { title: 'English', language: 'en', hard: 4, people: byPerson(rowsOf(data, 'learners/english.tsv')) },
    { title: 'Spanish', language: 'es', hard: 3, people: byPerson(spanish) },
  ];
}

/** CWI 2018's single words. */
export function readComplexWords(data: string): WordInSentence[] {
  return ['News', 'WikiNews', 'Wikipedia']
    .flatMap((genre) => ['Train', 'Dev'].flatMap((part) => rowsOf(data, `cwi2018/${genre}_${part}.tsv`)))
    .map((row) => ({
      language: 'en',
      sentence: row[1]!,
      start: Number(row[2]),
      word: row[4]!,
      marked: Number(row[10]),
    }))
    .filter(({ word }) => /^\p{L}+$/u.test(word));
}
