import type { Level, ReadPack } from '../contract';

/**
 * The six levels of HSK 2.0. A vocabulary is larger than its list, because the lists leave out everyday words and plain
 * compounds that a reader at that level knows. The pack builder fills each level up to its size.
 */
export const LEVELS: Level[] = [
  { listed: 150, vocabularySize: 280, reads: 'Greetings and very simple sentences' },
  { listed: 300, vocabularySize: 620, reads: 'Short exchanges about daily life' },
  { listed: 600, vocabularySize: 1400, reads: 'Simple texts about work, study and travel' },
  { listed: 1200, vocabularySize: 3200, reads: 'Everyday texts on a range of topics' },
  { listed: 2500, vocabularySize: 7000, reads: 'Newspapers and magazines, with some effort' },
  { listed: 5000, vocabularySize: 14_000, reads: 'Most of what is written for adults' },
].map(({ listed, vocabularySize, reads }, index) => ({
  id: `hsk${index + 1}`,
  label: `HSK ${index + 1}`,
  description: `${reads}. The ${listed} listed words, and everyday words made of their characters.`,
  vocabularySize,
}));

/** The official level, from 1 to 6, of each lemma in the HSK lists. */
export async function loadHskLevels(read: ReadPack): Promise<Map<string, number>> {
  return new Map(await new Response(await read('hsk.json')).json());
}
