import type { PDFPageView } from 'pdfjs-dist/web/pdf_viewer.mjs';
import { type PDFViewer, RenderingStates } from '../pdfjs';

/** A page that passes in less time than this is not being read. */
const GLANCE_MS = 60;
const CALM_MS = 200;

function delay(milliseconds: number): Promise<unknown> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export function afterFrame(): Promise<unknown> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** Tells work that shares pdf.js's worker with the drawing of pages when to go ahead. */
export class Pace {
  /** Resolves after the frame that shows the first page and its marks. Until then nothing else is urgent. */
  readonly firstPageShown: Promise<unknown>;
  #scrolledAt = -Infinity;
  #starting = true;

  constructor(private readonly viewer: PDFViewer) {
    this.firstPageShown = new Promise((resolve) => {
      viewer.eventBus.on('pagerendered', () => resolve(afterFrame()), { once: true });
    });
    // The viewer's own scroll to the first page is not the user's.
    void this.firstPageShown.then(() => {
      this.#starting = false;
      viewer.container.addEventListener('scroll', () => (this.#scrolledAt = performance.now()), { passive: true });
    });
  }

  get starting(): boolean {
    return this.#starting;
  }

  /** Resolves once the viewer has asked for its drawing, or after a glance's time while the user is scrolling. */
  async lingered(): Promise<void> {
    await delay(this.#scrolling() ? GLANCE_MS : 0);
  }

  /** Resolves when the user is not scrolling and no page is being drawn. A hidden tab draws nothing. */
  async calm(): Promise<void> {
    while (!document.hidden && (this.#scrolling() || this.#drawing())) await delay(CALM_MS);
  }

  #scrolling(): boolean {
    return performance.now() - this.#scrolledAt < CALM_MS;
  }

  #drawing(): boolean {
    const pages = [...this.viewer.getCachedPageViews()] as PDFPageView[];
    return this.#starting || pages.some(({ renderingState }) => renderingState === RenderingStates.RUNNING);
  }
}
