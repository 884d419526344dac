import type { PDFDocumentProxy } from 'pdfjs-dist';

/** Programs put a placeholder, a file's name, a typesetter's job number or the venue where the title belongs. */
const NOT_A_TITLE = /^[!-~]*$|^(?:untitled|microsoft word|proceedings of)\b|\.[a-z]{2,4}$|\b\d+\.\.\d+$/i;

/** The title that a PDF states, if it is one. */
export async function statedTitleOf(pdf: PDFDocumentProxy): Promise<string | undefined> {
  const title = ((await pdf.getMetadata()).info as { Title?: string }).Title?.trim() ?? '';
  return NOT_A_TITLE.test(title) ? undefined : title;
}
