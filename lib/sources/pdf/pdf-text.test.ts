import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { column, makePdf } from '../../../e2e/support/make-pdf';
import { CLOSING, OPENING, PROSE } from '../../../e2e/support/pdf-text';
import { openPdf } from '../../../scripts/pdf/open-pdf';
import { readPdfText } from './pdf-text';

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

  it('drafts a page by itself, without its head and the paragraphs that cross its edges', async () => {
    const head = { text: 'Annals of Masonry', x: 72, y: 60 };
    const pdf = await openPdf(await makePdf(book(3).map((page) => [head, ...page, ...column(72, 300, PROSE)])));
    const getPage = vi.spyOn(pdf, 'getPage');
    const text = readPdfText(pdf);
    const draft = await text.draftOf(2);
    expect(getPage.mock.calls).toEqual([[2]]);
    expect(draft.map((passage) => passage.text)).toEqual([PROSE.join(' ')]);
    expect(await text.passagesOf(2)).toContainEqual(draft[0]);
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
