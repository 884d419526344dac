import { signal } from '@preact/signals';
import type { PDFPageProxy } from 'pdfjs-dist';
import { t } from '../../i18n/messages';
import { AnnotationMode } from '../pdfjs';
import type { View } from './view';

const DOTS_PER_INCH = 200;
const POINTS_PER_INCH = 72;
/** A poster is drawn more coarsely, to stay within what a canvas can hold. */
const MAX_PIXELS = 2 ** 24;

/** The viewer draws only the pages near the screen, so printing first draws each as an image. */
export class Printing {
  /** How many pages are ready, while they are being prepared. */
  readonly prepared = signal<number | undefined>(undefined);
  #job: AbortController | undefined;

  constructor(private readonly view: View) {}

  cancel(): void {
    this.#job?.abort();
  }

  async start(): Promise<void> {
    if (this.#job) return;
    const job = (this.#job = new AbortController());
    const { pdf } = this.view;
    const sheets = document.body.appendChild(document.createElement('div'));
    sheets.className = 'print-sheets';
    const pageRules = sheets.appendChild(document.createElement('style'));
    try {
      for (let number = 1; number <= pdf.numPages; number++) {
        this.prepared.value = number - 1;
        const page = await pdf.getPage(number);
        const { width, height } = page.getViewport({ scale: 1 });
        const image = sheets.appendChild(await this.#draw(page));
        // A named page for each, because a document can mix sizes and orientations.
        pageRules.append(`@page sheet${number} { size: ${width}pt ${height}pt; margin: 0 }`);
        image.style.setProperty('page', `sheet${number}`);
        if (job.signal.aborted) return;
      }
      const printed = new Promise((resolve) => addEventListener('afterprint', resolve, { once: true }));
      this.prepared.value = undefined;
      window.print();
      await printed;
    } finally {
      for (const image of sheets.querySelectorAll('img')) URL.revokeObjectURL(image.src);
      sheets.remove();
      this.prepared.value = this.#job = undefined;
    }
  }

  async #draw(page: PDFPageProxy): Promise<HTMLImageElement> {
    const { width, height } = page.getViewport({ scale: 1 });
    const scale = Math.min(DOTS_PER_INCH / POINTS_PER_INCH, Math.sqrt(MAX_PIXELS / (width * height)));
    const viewport = page.getViewport({ scale });
    const canvas = Object.assign(document.createElement('canvas'), { width: viewport.width, height: viewport.height });
    await page.render({ canvas, viewport, intent: 'print', annotationMode: AnnotationMode.ENABLE_STORAGE }).promise;
    const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    canvas.width = 0;
    const image = new Image();
    // Not `decode`, which would hold every page as pixels.
    await new Promise((onload, reject) => {
      const onerror = (): void => reject(new Error(t('reader.document.damaged-page', { page: page.pageNumber })));
      Object.assign(image, { onload, onerror, src: URL.createObjectURL(blob!) });
    });
    return image;
  }
}
