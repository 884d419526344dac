import type { PDFDocumentProxy } from 'pdfjs-dist';
import { type PdfPassage, type PdfText, TEXT_CONTENT_OPTIONS } from './contract';

export function readPdfText(pdf: PDFDocumentProxy): PdfText {
  return {
    async passagesOf(page) {
      const content = await (await pdf.getPage(page)).getTextContent(TEXT_CONTENT_OPTIONS);
      const passage: PdfPassage = { text: '', runs: [] };
      content.items
        .filter((item) => 'str' in item)
        .forEach(({ str, hasEOL }, item) => {
          if (str) passage.runs.push({ page, item, itemOffset: 0, offset: passage.text.length, length: str.length });
          passage.text += str;
          if (hasEOL) passage.text += passage.text.endsWith('-') ? '\n' : ' ';
        });
      return passage.text.trim() ? [passage] : [];
    },
  };
}
