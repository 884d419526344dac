import type { Level } from '../contract';

const STEPS = [
  ['a1', 'Beginner', 'You know the commonest everyday words.'],
  ['a2', 'Elementary', 'You can read short, simple texts.'],
  ['b1', 'Intermediate', 'You follow the news with some help.'],
  ['b2', 'Upper intermediate', 'You read most articles and look up a few words.'],
  ['c1', 'Advanced', 'You read novels and specialist texts.'],
  ['c2', 'Proficient', 'Only rare and technical words are new to you.'],
] as const;

export const INTERMEDIATE = 'b1';

/** Six levels, from a vocabulary size for each. No CEFR word list is behind them, and their wording says so. */
export function estimatedLevels(sizes: [number, number, number, number, number, number]): Level[] {
  return STEPS.map(([id, label, ability], step) => ({
    id,
    label: `${label} (about ${id.toUpperCase()})`,
    description: `${ability} An estimate: most of the commonest ${String(sizes[step]).replace(/\B(?=\d{3}$)/, ',')} words.`,
    vocabularySize: sizes[step]!,
  }));
}
