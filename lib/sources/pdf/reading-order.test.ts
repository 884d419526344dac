import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { column } from '../../../e2e/support/make-pdf';
import { CLOSING, OPENING, PROSE, readPage, WHOLE } from '../../../e2e/support/pdf-text';

describe('reading order', () => {
  const COLUMNS = [
    [
      'First we walked along the northern',
      'bank of the river for several hours,',
      'and then we rested under a willow.',
    ],
    [
      'Second came the climb up the ridge,',
      'which took the rest of the morning',
      'and most of our drinking water too.',
    ],
    [
      'Third was the descent to the village,',
      'where an innkeeper gave us supper',
      'and a dry room for the whole night.',
    ],
  ];

  it.each([1, 2, 3])('reads %i columns under a title, in whatever order they are drawn', async (count) => {
    const title = {
      text: 'A Long Walk Through the Hills and Valleys of the Northern Country',
      x: 60,
      y: 100,
      size: 16,
    };
    const drawn = [title, ...COLUMNS.slice(0, count).flatMap((lines, index) => column(60 + index * 165, 140, lines))];
    const expected = [title.text, ...COLUMNS.slice(0, count).map((lines) => lines.join(' '))];
    expect(await readPage(drawn.toSorted((a, b) => a.y - b.y))).toEqual(expected);
    await fc.assert(
      fc.asyncProperty(fc.shuffledSubarray(drawn, { minLength: drawn.length }), async (shuffled) => {
        expect(await readPage(shuffled)).toEqual(expected);
      }),
      { seed: 1, numRuns: 8 },
    );
  });

  it.each([90, 180, 270])('reads a page rotated by %i degrees', async (rotation) => {
    expect(await readPage([...column(320, 100, CLOSING), ...column(72, 100, OPENING)], rotation)).toEqual([WHOLE]);
  });

  it('starts a paragraph at an indent', async () => {
    const drawn = [...column(72, 100, PROSE), { text: 'Later the water rose over the road', x: 84, y: 124 }];
    expect(await readPage(drawn)).toEqual([PROSE.join(' '), 'Later the water rose over the road']);
  });

  it('reads across a hole that a picture leaves in a line', async () => {
    const drawn = [
      { text: 'The sign', x: 72, y: 100 },
      { text: 'is rare in archi-', x: 160, y: 100 },
      ...column(72, 112, CLOSING),
    ];
    expect(await readPage(drawn)).toEqual([`The sign is rare in archi-\n${CLOSING.join(' ')}`]);
  });
});
