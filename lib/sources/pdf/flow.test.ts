import { describe, expect, it } from 'vitest';
import { column } from '../../../e2e/support/make-pdf';
import { CLOSING, OPENING, PROSE, read, readPage, WHOLE } from '../../../e2e/support/pdf-text';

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
