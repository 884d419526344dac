import type { Dictionary, Entry, PartOfSpeech, ReadPack } from '../contract';
import { openShards } from '../shards';

export type StoredSense = [pos: PartOfSpeech, gloss: string, example?: string];

export interface StoredEntry {
  senses: StoredSense[];

  pronunciation?: string;
  gender?: string;
  /** The lemmas that it is built from. */
  parts?: string[];
}

export const DICTIONARY_SHARDS = 'senses';

/** `partsOf` explains the compounds that have no entry. */
export function openDictionary(read: ReadPack, partsOf?: (lemma: string) => string[]): Dictionary {
  const stored = openShards<StoredEntry>(DICTIONARY_SHARDS, read);
  return {
    async lookUp({ lemma, pos }) {
      const entry = (await stored(lemma)) ?? { senses: [] };
      const senses = entry.senses.map(([pos, gloss, example]) => ({ pos, gloss, example }));
      senses.sort((a, b) => Number(b.pos === pos) - Number(a.pos === pos));
      const parts: Entry['parts'] = [];
      for (const part of entry.parts ?? partsOf?.(lemma) ?? []) {
        const found = await stored(part);
        if (found?.senses[0]) parts.push({ text: part, gloss: found.senses[0][1] });
      }
      if (senses.length === 0 && parts.length === 0) return undefined;
      const facts = entry.gender ? [{ label: 'gender' as const, value: entry.gender }] : [];
      return { headword: lemma, pronunciation: entry.pronunciation, facts, senses, parts };
    },
  };
}
