import type { ReadPack } from './contract';
import { Table } from './table';

/** What makes a word easier or harder to come by than its rank says. The learner model weighs these. */
export interface WordTraits {
  /** Its place once the lemmas are sorted by how readily learners know them. */
  learningRank?: number;
  /** How widely other languages share it, from 0 to 1. */
  international?: number;
  /** The lemma that it is derived from: `similar` for `dissimilar`. */
  base?: string;
  /** The word of the user's first language that it resembles. */
  cognate?: string;
  /** The place, from 1, among the language's levels of the one whose official list holds it. */
  listedAt?: number;
}

export type Traits = (lemma: string) => WordTraits;

/** Beside the languages' packs, since it is built from all of them. */
export const TRAITS_FOLDER = 'traits';
/** The key of the row that lists the first languages for which there is a table of cognates. */
export const FIRST_LANGUAGES = '';

export function encodeTraits({ learningRank = 0, international = 0, listedAt = 0, base = '' }: WordTraits): string {
  return `${Math.round(international * 9)}${listedAt}${learningRank.toString(36)} ${base}`;
}

/** `read` takes a path under the folder of packs. */
export async function openTraits(read: ReadPack, code: string, firstLanguage?: string): Promise<Traits> {
  const table = new Table(await read(`${TRAITS_FOLDER}/${code}.bin`));
  const hasCognates = firstLanguage && table.get(FIRST_LANGUAGES)!.split(' ').includes(firstLanguage);
  const cognates = hasCognates ? new Table(await read(`${TRAITS_FOLDER}/${code}-${firstLanguage}.bin`)) : undefined;
  return (lemma) => {
    const row = table.get(lemma);
    if (!row) return {};
    return {
      international: Number(row[0]) / 9,
      listedAt: Number(row[1]) || undefined,
      learningRank: parseInt(row.slice(2), 36) || undefined,
      base: row.slice(row.indexOf(' ') + 1) || undefined,
      cognate: cognates?.get(lemma),
    };
  };
}
