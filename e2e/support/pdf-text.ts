/** Reads made-up PDFs, for the unit tests of lib/sources/pdf. */
import { expect } from 'vitest';
import { TEXT_CONTENT_OPTIONS } from '../../lib/sources/pdf/contract';
import { readPdfText } from '../../lib/sources/pdf/pdf-text';
import { openPdf } from '../../scripts/pdf/open-pdf';
import { makePdf } from './make-pdf';

/** Each page's passages. Every run is checked against the item that it names. */
export async function read(pages, rotation = 0) {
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
export const readPage = async (texts, rotation = 0) => (await read([texts], rotation))[0];

export const OPENING = ['The engineers compared many of the', 'bridges in the valley and their archi-'];
export const CLOSING = ['tectures before they chose the one that', 'was cheapest to keep in good repair.'];
export const WHOLE = `${OPENING.join(' ')}\n${CLOSING.join(' ')}`;
export const PROSE = ['It is plain that the river has moved, and', 'we can show that this was not sudden.'];
