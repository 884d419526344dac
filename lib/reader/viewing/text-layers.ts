import type { PDFPageView } from 'pdfjs-dist/web/pdf_viewer.mjs';
import type { PDFViewer } from '../pdfjs';
import { fitSpans } from './text-fit';

interface LinkedPage {
  _accessibilityManager?: { enable(): void; disable(): void };
}

const LINKING_DEADLINE_MS = 1000;

/**
 * To tell screen readers where a link stands in the text, pdf.js measures and sorts all of a new layer, which takes
 * longer than building it. That can wait for an idle moment, and links queue up for it by themselves.
 */
function postponeLinking({ _accessibilityManager: manager }: LinkedPage): void {
  if (!manager || Object.hasOwn(manager, 'enable')) return;
  const [enable, disable] = [manager.enable.bind(manager), manager.disable.bind(manager)];
  let waiting = 0;
  manager.enable = () => void (waiting = requestIdleCallback(enable, { timeout: LINKING_DEADLINE_MS }));
  manager.disable = () => {
    cancelIdleCallback(waiting);
    disable();
  };
}

/** The invisible text over each drawn page, on which marks are painted. */
export class TextLayers {
  constructor(private readonly viewer: PDFViewer) {
    viewer.eventBus.on('pagerender', ({ source }: { source: LinkedPage }) => postponeLinking(source));
    viewer.eventBus.on('textlayerrendered', ({ source }: { source: PDFPageView }) => {
      fitSpans(source.pdfPage, this.spansOf(source.id!) ?? []);
    });
  }

  /** A drawn page's element for each item of its text content. */
  spansOf(page: number): HTMLElement[] | undefined {
    const layer = (this.viewer.getPageView(page - 1) as PDFPageView | undefined)?.textLayer;
    return layer?.div.isConnected && !layer.div.hidden ? (layer.highlighter?.textDivs as HTMLElement[]) : undefined;
  }
}
