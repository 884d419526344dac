import { describe, expect, it } from 'vitest';
import { column } from '../../../e2e/support/make-pdf';
import { CLOSING, OPENING, PROSE, read, readPage, WHOLE } from '../../../e2e/support/pdf-text';

describe('what is not text', () => {
  it('leaves out running heads that alternate, and page numbers', async () => {
    const pages = [1, 2, 3, 4].map((page) => [
      { text: page % 2 ? 'Rivers and Roads' : 'Annals of Masonry', x: 72, y: 60 },
      ...column(72, 100, PROSE),
      { text: `Page ${page} of 4`, x: 280, y: 740 },
    ]);
    expect(await read(pages)).toEqual(Array(4).fill([PROSE.join(' ')]));
  });

  it('keeps a heading at the top of a page', async () => {
    const heading = { text: '2 Methods', x: 72, y: 72, font: 'bold' };
    const pages = await read([column(72, 100, PROSE), [heading, ...column(72, 100, PROSE)]]);
    expect(pages[1]).toEqual(['2 Methods', PROSE.join(' ')]);
  });

  it('keeps the last lines of a page that crowd its number', async () => {
    expect(await readPage([...column(72, 740, PROSE), { text: '19', x: 300, y: 766 }])).toEqual([PROSE.join(' ')]);
  });

  it('leaves out line numbers, a stamp and a watermark', async () => {
    const drawn = [
      ...column(72, 200, [...OPENING, ...CLOSING]).flatMap((line, index) => [
        { ...line, text: `${index + 11}`, x: 50 },
        line,
      ]),
      { text: 'Preprint deposited in March', x: 30, y: 500, angle: 90, size: 18 },
      { text: 'Uncorrected proof', x: 150, y: 500, angle: 45, size: 40 },
    ];
    expect(await readPage(drawn)).toEqual([WHOLE]);
  });

  it('leaves out formulas and code', async () => {
    const drawn = [
      ...column(72, 200, PROSE),
      { text: 'load(x) = exp(wx) + max(bias)', x: 100, y: 240 },
      ...column(72, 270, ['for span in spans:', 'yield span'], { font: 'code' }),
      { text: 'Here the weight', x: 72, y: 310 },
      { text: 'w', y: 310, gap: 2.5, font: 'italic' },
      { text: 'avg', y: 312, size: 7 },
      { text: 'comes from', y: 310, gap: 2.5 },
      { text: 'getload', y: 310, gap: 2.5, font: 'code' },
      { text: 'as before.', y: 310, gap: 2.5 },
    ];
    expect(await readPage(drawn)).toEqual([PROSE.join(' '), 'Here the weight … comes from … as before.']);
  });

  it('keeps a typescript', async () => {
    expect(await readPage(column(72, 200, PROSE, { font: 'code' }))).toEqual([PROSE.join(' ')]);
  });
});
