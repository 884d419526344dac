import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { column, makePdf } from '../../../e2e/support/make-pdf';
import { openPdf } from '../../../scripts/pdf/open-pdf';
import { TEXT_CONTENT_OPTIONS } from './contract';
import { readPdfText } from './pdf-text';

/** Each page's passages. Every run is checked against the item that it names. */
async function read(pages, rotation?) {
  const pdf = await openPdf(await makePdf(pages, rotation));
  const text = readPdfText(pdf);
  const result = [];
  for (let page = 1; page <= pdf.numPages; page++) {
    const passages = await text.passagesOf(page);
    for (const passage of passages) {
      for (const { page, item, itemOffset, offset, length } of passage.runs) {
        const { items } = await (await pdf.getPage(page)).getTextContent(TEXT_CONTENT_OPTIONS);
        const { str } = items.filter((entry) => 'str' in entry)[item];
        expect(passage.text.slice(offset, offset + length)).toBe(str.slice(itemOffset, itemOffset + length));
      }
    }
    result.push(passages.map((passage) => passage.text));
  }
  return result;
}
const readPage = async (texts, rotation?) => (await read([texts], rotation))[0];

const OPENING = ['The engineers compared many of the', 'bridges in the valley and their archi-'];
const CLOSING = ['tectures before they chose the one that', 'was cheapest to keep in good repair.'];
const WHOLE = `${OPENING.join(' ')}\n${CLOSING.join(' ')}`;
const PROSE = ['It is plain that the river has moved, and', 'we can show that this was not sudden.'];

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

describe('hyphens', () => {
  it('keeps a hyphen for mending, and puts a space at other line ends', async () => {
    const lines = ['These are the well-', 'known old bridges, so', 'that nobody asks.'];
    expect(await readPage(column(72, 100, lines))).toEqual([
      'These are the well-\nknown old bridges, so that nobody asks.',
    ]);
  });

  const FOOTNOTE = column(72, 640, ['see the county survey for a list of the bridges', 'and of their owners.'], {
    size: 8,
  });
  const FLOAT = [
    ...column(320, 100, ['Table 1: Spans of the bridges, measured', 'in meters from one bank to the other.']),
    { text: 'stone', x: 320, y: 140 },
    { text: 'timber', x: 420, y: 140 },
  ];

  it('joins columns past a footnote, a caption and a table', async () => {
    const passages = await readPage([...column(72, 600, OPENING), ...FOOTNOTE, ...FLOAT, ...column(320, 200, CLOSING)]);
    expect(passages[0]).toBe(WHOLE);
    expect(passages).toHaveLength(5);
  });

  it.each([0, 1])('gives a word to the earlier page, past heads and %i pages of tables', async (plates) => {
    const head = { text: 'bridges of the valley', x: 72, y: 50 };
    const pages = await read([
      [head, ...column(72, 600, OPENING), ...FOOTNOTE, { text: '1', x: 300, y: 750 }],
      ...Array(plates).fill([head, ...FLOAT]),
      [head, ...column(72, 100, CLOSING)],
    ]);
    expect(pages[0][0]).toBe(`${OPENING.join(' ')}\ntectures`);
    expect(pages.at(-1)).toEqual([CLOSING.join(' ').replace('tectures ', '')]);
  });

  it('looks past quoted examples in the same type on both pages', async () => {
    const pages = await read([
      [...column(72, 400, OPENING), ...column(72, 500, PROSE)],
      [...column(72, 200, PROSE), ...column(72, 300, CLOSING)],
    ]);
    expect(pages[0]).toEqual([`${OPENING.join(' ')}\ntectures`, PROSE.join(' ')]);
  });

  it('does not go on into a footnote close below', async () => {
    const note = { text: 'Corresponding author.', x: 72, y: 630, size: 9 };
    expect((await readPage([...column(72, 600, OPENING), note, ...column(320, 100, CLOSING)]))[0]).toBe(WHOLE);
  });

  it('joins a line that a tall formula pushed down', async () => {
    const drawn = [...column(72, 200, OPENING), ...column(72, 231, CLOSING, { size: 10.8 })];
    expect(await readPage(drawn)).toEqual([WHOLE]);
  });

  it('leaves out half a word that nothing completes', async () => {
    expect(await readPage(column(72, 200, OPENING))).toEqual([OPENING.join(' ').replace(' archi-', '')]);
  });

  it('keeps a broken address in one piece', async () => {
    const lines = ['The plans are at https://example.org/old-', 'bridges/index for anyone who asks.'];
    expect((await readPage(column(72, 100, lines)))[0]).toContain('https://example.org/old-bridges/index for');
  });
});

describe('words', () => {
  it('separates words that are placed by position', async () => {
    const words = 'no spaces stand between these words'.split(' ');
    const drawn = words.map((text, index) => ({ text, y: 100, ...(index ? { gap: 2.5 } : { x: 72 }) }));
    expect(await readPage(drawn)).toEqual([words.join(' ')]);
  });

  it('joins small capitals and a change of font', async () => {
    const drawn = [
      { text: 'Call it S', x: 72, y: 100 },
      { text: 'TONEWORK', y: 100, size: 8, gap: 0.5 },
      { text: 'or un', y: 100, gap: 2.5 },
      { text: 'breakable', y: 100, font: 'italic', gap: -0.3 },
    ];
    expect(await readPage(drawn)).toEqual(['Call it STONEWORK or unbreakable']);
  });

  it('joins a drop cap to its word', async () => {
    const lines = [
      'ridges are older than the roads that',
      'cross them, and often much stronger',
      'than they need to be at all.',
    ];
    const drawn = [{ text: 'B', x: 72, y: 124, size: 42 }, ...column(102, 100, lines)];
    expect(await readPage(drawn)).toEqual([`B${lines.join(' ')}`]);
  });

  it('keeps a separately drawn accent in its word', async () => {
    const drawn = [
      { text: 'a small caf', x: 72, y: 100 },
      { text: '´', y: 100, gap: 0.5 },
      { text: 'e nearby', y: 100, gap: -3.8 },
    ];
    expect(await readPage(drawn)).toEqual(['a small caf´e nearby']);
  });

  it('leaves out citation marks and affiliations', async () => {
    const drawn = [
      { text: 'a', x: 72, y: 96, size: 7 },
      { text: 'Department of erosion', y: 100 },
      { text: '12,b', y: 96, size: 7 },
      { text: 'and flooding', y: 100, gap: 2.5 },
    ];
    expect(await readPage(drawn)).toEqual(['Department of erosion and flooding']);
  });

  it('reads text that is overprinted for boldness once', async () => {
    expect(await readPage([0, 0.3].map((shift) => ({ text: 'Results', x: 72 + shift, y: 200 })))).toEqual(['Results']);
  });
});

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

describe('the bibliography', () => {
  const entries = (y, count) =>
    Array.from({ length: count }, (_, index) => [
      { text: `[${index + 1}] A. Mason and B. Carter. 1998. Scour beneath shallow piers.`, x: 72, y: y + index * 26 },
      { text: 'Journal of Masonry, 12(3):45-67.', x: 86, y: y + index * 26 + 12 },
    ]).flat();
  const heading = (text, y) => ({ text, x: 72, y, size: 12, font: 'bold' });

  it.each(['References', '7 REFERENCES', 'Bibliographie', 'Literaturverzeichnis', 'Referencias bibliográficas'])(
    'is left out under "%s"',
    async (title) => {
      expect(await readPage([...column(72, 150, PROSE), heading(title, 200), ...entries(220, 1)])).toEqual([
        PROSE.join(' '),
      ]);
    },
  );

  it('is left out without a heading', async () => {
    expect(await readPage([...column(72, 150, PROSE), ...entries(220, 5)])).toEqual([PROSE.join(' ')]);
  });

  it('is left out under its heading even where entries name no source', async () => {
    const bare = column(72, 220, ['Mason, Scour beneath shallow piers', 'Carter, A treatise on abutments']);
    expect(await readPage([...column(72, 150, PROSE), heading('References', 200), ...bare])).toEqual([PROSE.join(' ')]);
  });

  it.each(['Appendix A', 'B Further Proofs', 'Chapter 2'])('runs over pages and ends at "%s"', async (title) => {
    const pages = await read([
      [...column(72, 150, PROSE), heading('References', 200), ...entries(220, 3)],
      entries(150, 12),
      [...entries(150, 1), heading(title, 300), ...column(72, 320, PROSE)],
      column(72, 150, PROSE),
    ]);
    expect(pages).toEqual([[PROSE.join(' ')], [], [title, PROSE.join(' ')], [PROSE.join(' ')]]);
  });

  it.each([
    ['Literatur', 'Maurer, Hans (1998): Die Brücken des Tales und ihre Erbauer. Berlin: Steinhaus.'],
    ['Références', 'Maçon, Jeanne, Les ponts de la vallée et leurs bâtisseurs, Paris, Pierrefitte, 1998.'],
    ['Bibliografía', 'Cantero, Luisa. Los puentes del valle y sus constructores. Madrid: Piedra, 1998.'],
  ])('follows the entries under "%s" on to the next page', async (title, entry) => {
    const list = [220, 250, 280].map((y) => ({ text: entry, x: 72, y }));
    expect(await read([[...column(72, 150, PROSE), heading(title, 200), ...list], list])).toEqual([
      [PROSE.join(' ')],
      [],
    ]);
  });

  it('does not take a section about references, or prose full of citations', async () => {
    const citing = ['This was shown by Mason et al. (1998), and it', 'has been confirmed (Carter, 2001; Webb, 2004).'];
    const passages = await readPage([
      heading('References', 150),
      ...column(72, 170, PROSE),
      ...column(72, 220, citing),
    ]);
    expect(passages.slice(-2)).toEqual([PROSE.join(' '), citing.join(' ')]);
  });
});

describe('a long document', () => {
  const book = (length) => Array.from({ length }, () => [...column(72, 150, CLOSING), ...column(72, 600, OPENING)]);

  it('gives the same passages in whatever order pages are asked for', async () => {
    const pdf = await openPdf(await makePdf(book(20)));
    const pages = Array.from({ length: 20 }, (_, index) => index + 1);
    const expected = await Promise.all(pages.map((page) => readPdfText(pdf).passagesOf(page)));
    await fc.assert(
      fc.asyncProperty(fc.shuffledSubarray(pages), async (order) => {
        const text = readPdfText(pdf);
        for (const page of order) expect(await text.passagesOf(page)).toEqual(expected[page - 1]);
      }),
      { seed: 1, numRuns: 5 },
    );
  });

  it('reads only the neighbours of a late page, and each page once when going through', async () => {
    const pdf = await openPdf(await makePdf(book(60)));
    const getPage = vi.spyOn(pdf, 'getPage');
    await readPdfText(pdf).passagesOf(50);
    expect(getPage.mock.calls.flat().sort()).toEqual([49, 50, 51]);
    getPage.mockClear();
    const text = readPdfText(pdf);
    for (let page = 1; page <= 60; page++) await text.passagesOf(page);
    expect(getPage).toHaveBeenCalledTimes(60);
  });

  it('reads no other page for a first page that ends in a whole word', async () => {
    const pdf = await openPdf(await makePdf(Array(3).fill(column(72, 150, PROSE))));
    const getPage = vi.spyOn(pdf, 'getPage');
    await readPdfText(pdf).passagesOf(1);
    expect(getPage.mock.calls).toEqual([[1]]);
  });

  it('reads a page whose neighbour is damaged', async () => {
    const pdf = await openPdf(await makePdf(book(2)));
    const getPage = pdf.getPage.bind(pdf);
    pdf.getPage = (page) => (page === 2 ? Promise.reject(new Error('damaged')) : getPage(page));
    const text = readPdfText(pdf);
    expect(await text.passagesOf(1)).toHaveLength(2);
    await expect(text.passagesOf(2)).rejects.toThrow('damaged');
  });
});
