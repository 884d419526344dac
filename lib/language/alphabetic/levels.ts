import type { Level } from '../contract';

const STEPS = ['a1', 'a2', 'b1', 'b2', 'c1', 'c2'];

export const INTERMEDIATE = 'b1';

/** Six levels, from a vocabulary size for each. No CEFR word list is behind them, and their wording says so. */
export function estimatedLevels(sizes: [number, number, number, number, number, number]): Level[] {
  return STEPS.map((id, step) => ({ id, vocabularySize: sizes[step]! }));
}
