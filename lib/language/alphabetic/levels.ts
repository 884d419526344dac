import type { Level } from '../contract';

const STEPS = [
  ['a1', 'Beginner'],
  ['a2', 'Elementary'],
  ['b1', 'Intermediate'],
  ['b2', 'Upper intermediate'],
  ['c1', 'Advanced'],
  ['c2', 'Proficient'],
] as const;

export const INTERMEDIATE = 'b1';

/** Six levels, from a vocabulary size for each. No CEFR word list is behind them, and their wording says so. */
export function estimatedLevels(sizes: [number, number, number, number, number, number]): Level[] {
  return STEPS.map(([id, label], step) => ({
    id,
    label: `${label} (about ${id.toUpperCase()})`,
    vocabularySize: sizes[step]!,
  }));
}
