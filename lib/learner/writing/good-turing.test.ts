import fc from 'fast-check';
import { expect, test } from 'vitest';
import { smooth } from './good-turing';

test('the seen and the unseen add up to one, whatever the counts', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 40 }), { maxLength: 200 }), (counts) => {
      const { unseen, probability } = smooth(counts);
      expect(counts.reduce((sum, count) => sum + probability(count), unseen)).toBeCloseTo(1);
    }),
    { seed: 1 },
  );
});

test('on a sample of a Zipfian language it finds the mass that is really unseen, and that of words seen once', () => {
  const weights = Array.from({ length: 20_000 }, (_, rank) => 1 / (rank + 1));
  const total = weights.reduce((sum, weight) => sum + weight);
  let state = 1;
  const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  const poisson = (mean) => {
    let count = 0;
    for (let time = -Math.log(random()); time < mean; time -= Math.log(random())) count++;
    return count;
  };
  const counts = weights.map((weight) => poisson((30_000 * weight) / total));
  const massOf = (count) => weights.reduce((sum, weight, i) => sum + (counts[i] === count ? weight / total : 0), 0);
  const { unseen, probability } = smooth(counts.filter(Boolean));
  expect(unseen / massOf(0)).toBeCloseTo(1, 1);
  expect((probability(1) * counts.filter((count) => count === 1).length) / massOf(1)).toBeCloseTo(1, 0.7);
  expect(probability(1)).toBeLessThan(0.7 / 30_000);
});
