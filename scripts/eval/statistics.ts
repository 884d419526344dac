export type Outcome = [predicted: boolean, actual: boolean];

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function spread(values: number[]): number {
  const middle = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - middle) ** 2)));
}

/** Pearson's. */
export function correlation(pairs: [number, number][]): number {
  const [xs, ys] = [pairs.map(([x]) => x), pairs.map(([, y]) => y)];
  return (mean(pairs.map(([x, y]) => x * y)) - mean(xs) * mean(ys)) / (spread(xs) * spread(ys));
}

function confusion(outcomes: Outcome[]): [rejections: number, misses: number, alarms: number, hits: number] {
  const counts: [number, number, number, number] = [0, 0, 0, 0];
  for (const [predicted, actual] of outcomes) counts[2 * Number(predicted) + Number(actual)]!++;
  return counts;
}

export function matthews(outcomes: Outcome[]): number {
  const [rejections, misses, alarms, hits] = confusion(outcomes);
  const scale = Math.sqrt((hits + alarms) * (hits + misses) * (rejections + alarms) * (rejections + misses));
  return scale === 0 ? 0 : (hits * rejections - alarms * misses) / scale;
}

export function macroF1(outcomes: Outcome[]): number {
  const [rejections, misses, alarms, hits] = confusion(outcomes);
  return mean([hits, rejections].map((right) => (2 * right) / (2 * right + alarms + misses)));
}

/** A linear congruential generator, so that every run gives the same figures. */
export function seeded(seed: number): () => number {
  let state = Math.imul(seed, 0x9e3779b1);
  return () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
}

export function shuffled<Item>(items: Item[], random: () => number): Item[] {
  return items
    .map((item) => ({ item, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}
