import fc from 'fast-check';
import { expect, test } from 'vitest';
import { indicesNear } from './geometry';

const area = (top, bottom) => ({ top, bottom, left: 0, right: 100 });

test('no box that reaches the area is skipped, with hidden boxes among them', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(300), { maxLength: 600, size: 'max' }), fc.nat(60_000), (heights, top) => {
      let y = 0;
      const boxes = heights.map((height) => (height < 40 ? undefined : area(y, (y += height))));
      const near = indicesNear(boxes.length, (index) => boxes[index], area(top, top + 900));
      const reaching = boxes.flatMap((box, index) => (box && box.bottom >= top && box.top <= top + 900 ? [index] : []));
      expect(near).toEqual(expect.arrayContaining(reaching));
      expect(near).toEqual([...new Set(near)].sort((a, b) => a - b));
    }),
    { seed: 1 },
  );
});

test('few of 10,000 boxes are measured or returned', () => {
  let measured = 0;
  const near = indicesNear(10_000, (index) => (measured++, area(index * 50, index * 50 + 50)), area(250_000, 251_000));
  expect(near).toContain(5010);
  expect(measured + near.length).toBeLessThan(500);
});
