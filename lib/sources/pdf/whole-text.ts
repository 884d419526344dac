import type { PDFDocumentProxy } from 'pdfjs-dist';
import type { MainText } from '../../analysis/measure';
import { MAX_TEXT_LENGTH } from '../../analysis/problem';
import { readPdfText } from './pdf-text';

type PdfProblem = { kind: 'too-long' | 'locked-pdf' | 'damaged-pdf' };

/** The running text of every page, or why the PDF could not be opened or read. */
export async function wholeTextOf(
  opening: PDFDocumentProxy | Promise<PDFDocumentProxy>,
): Promise<MainText | { problem: PdfProblem }> {
  const passages: string[] = [];
  try {
    const pdf = await opening;
    const text = readPdfText(pdf);
    for (let page = 1, length = 0; page <= pdf.numPages; page++) {
      for (const passage of await text.passagesOf(page)) {
        passages.push(passage.text);
        length += passage.text.length;
      }
      if (length > MAX_TEXT_LENGTH) return { problem: { kind: 'too-long' } };
    }
    return { passages, declaredLanguage: undefined };
  } catch (error) {
    return { problem: { kind: (error as Error).name === 'PasswordException' ? 'locked-pdf' : 'damaged-pdf' } };
  }
}
