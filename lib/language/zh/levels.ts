import type { Level, ReadPack } from '../contract';

/**
 * The six levels of HSK 2.0. A vocabulary is larger than its list, because the lists leave out everyday words and plain
 * compounds that a reader at that level knows. The pack builder fills each level up to its size.
 */
export const LEVELS: Level[] = [280, 620, 1400, 3200, 7000, 14_000].map((vocabularySize, index) => ({
  id: `hsk${index + 1}`,
  vocabularySize,
}));

/** The official level, from 1 to 6, of each lemma in the HSK lists. */
export async function loadHskLevels(read: ReadPack): Promise<Map<string, number>> {
  return new Map(await new Response(await read('hsk.json')).json());
}
