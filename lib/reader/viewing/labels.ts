/** What screen readers and tooltips say about a document's pages and annotations. pdf.js ships only English. */
import type { PDFPageView } from 'pdfjs-dist/web/pdf_viewer.mjs';
import { locale, t } from '../../i18n/messages';
import type { View } from './view';

/** Takes the place of pdf.js's translator, of which the viewer calls no more than this. */
export const NO_TRANSLATOR = { pause() {}, resume() {} };

function labelAnnotations(layer: HTMLElement): void {
  const each = layer.querySelectorAll.bind(layer);
  for (const link of each<HTMLElement>('a:not([title])')) link.ariaLabel = t('reader.document.link');
  for (const icon of each<HTMLImageElement>('img:not([alt])')) icon.alt = t('reader.document.comment');
  for (const field of each<HTMLInputElement>(':is(input, select, textarea):not([aria-label])')) {
    field.ariaLabel = field.parentElement!.title || field.name || t('reader.document.field');
  }
  for (const date of each<HTMLTimeElement>('time:empty')) date.append(new Date(date.dateTime).toLocaleString(locale()));
}

export function labelPages({ on }: View): void {
  on('pagerender', ({ source, pageNumber }: { source: PDFPageView; pageNumber: number }) => {
    source.div.ariaLabel = t('reader.document.page', { page: String(pageNumber) });
  });
  on('annotationlayerrendered', ({ source }: { source: PDFPageView }) => {
    const layer = source.annotationLayer?.div;
    if (!layer) return;
    labelAnnotations(layer);
    // A comment's popup is built when it is first shown.
    new MutationObserver(() => labelAnnotations(layer)).observe(layer, { childList: true, subtree: true });
  });
}
