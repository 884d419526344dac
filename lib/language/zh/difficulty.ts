import type { DifficultySource } from '../../../scripts/packs/traits/measures';
import type { ReadPack } from '../contract';
import { loadHskLevels } from './levels';

/** The pack's ranking is already the order of learning, so the official lists are all there is to add. */
export async function difficultySource(read: ReadPack): Promise<DifficultySource> {
  return { listedAt: await loadHskLevels(read) };
}
