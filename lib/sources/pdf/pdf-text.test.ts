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

  it('reads a page whose neighbour is damaged', async () => {
    const pdf = await openPdf(await makePdf(book(2)));
    const getPage = pdf.getPage.bind(pdf);
    pdf.getPage = (page) => (page === 2 ? Promise.reject(new Error('damaged')) : getPage(page));
    const text = readPdfText(pdf);
    expect(await text.passagesOf(1)).toHaveLength(2);
    await expect(text.passagesOf(2)).rejects.toThrow('damaged');
  });
});
