import type { PDFPageView } from 'pdfjs-dist/web/pdf_viewer.mjs';
import type { View } from './view';

/**
 * The viewer takes every page to be the size of the first until it draws it. This corrects those that differ, when
 * nothing else is going on, so that the scroll bar and links are right before the user gets there.
 */
export async function correctPageSizes({ pdf, viewer, pace, closed }: View): Promise<void> {
  for (let number = 2; number <= pdf.numPages; number++) {
    await pace.calm();
    if (closed.aborted) return;
    // A damaged page reports itself when it is drawn.
    const page = await pdf.getPage(number).catch(() => undefined);
    const shown = viewer.getPageView(number - 1) as PDFPageView | undefined;
    if (!page || !shown || shown.pdfPage) continue;
    const { scale, width, height } = shown.viewport;
    const actual = page.getViewport({ scale, rotation: (page.rotate + shown.rotation) % 360 });
    if (actual.width !== width || actual.height !== height) shown.setPdfPage(page);
  }
}
