import type { Dictionary, PartOfSpeech, ReadPack } from '../contract';
import { openShards } from '../shards';

export type StoredSense = [pos: PartOfSpeech, gloss: string, example?: string];
export type StoredEntry = [senses: StoredSense[], pronunciation?: string];

export const DICTIONARY_SHARDS = 'senses';

export function openDictionary(read: ReadPack): Dictionary {
  const stored = openShards<StoredEntry>(DICTIONARY_SHARDS, read);
  return {
    async lookUp({ lemma, pos }) {
      const entry = await stored(lemma);
      if (!entry) return undefined;
      const senses = entry[0].map(([pos, gloss, example]) => ({ pos, gloss, example }));
      senses.sort((a, b) => Number(b.pos === pos) - Number(a.pos === pos));
      return { headword: lemma, pronunciation: entry[1], facts: [], senses, parts: [] };
    },
  };
}
