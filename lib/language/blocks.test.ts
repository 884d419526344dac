import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeBlocks, openBlocks } from './blocks';

test('every line comes back under its number', async () => {
  const line = fc.string({ unit: 'grapheme' }).filter((text) => !/[\n\ufeff]/.test(text));
  await fc.assert(
    fc.asyncProperty(fc.array(line), fc.integer({ min: 1, max: 5 }), async (lines, size) => {
      const lineAt = openBlocks((await encodeBlocks(lines, size)).buffer);
      expect(await Promise.all(lines.map((_, at) => lineAt(at)))).toEqual(lines);
    }),
    { seed: 1, numRuns: 30 },
  );
});
