import { type Signal, signal } from '@preact/signals';
import type { OpenDocument } from '../opening/opening';
import { withoutFragment } from '../../platform/reader-url';
import { AnnotationEditorType, DownloadManager, EventBus, PDFFindController, PDFViewer } from '../pdfjs';
import { pdfjsAsset } from '../../sources/pdf/assets';
import { labelPages, NO_TRANSLATOR } from './labels';
import { Links } from './links';
import { Pace } from './pace';
import { correctPageSizes } from './page-sizes';
import { TextLayers } from './text-layers';

/**
 * pdf.js's viewer on one document, with its state as signals. Nothing here may use the History API, and so not
 * pdf.js's PDFHistory: Chromium 156 crashes when a MIME handler's frame calls `replaceState` or `pushState`.
 */
export interface View extends OpenDocument {
  viewer: PDFViewer;
  links: Links;
  pace: Pace;
  textLayers: TextLayers;
  downloads: DownloadManager;
  page: Signal<number>;
  /** A factor, and the name of the rule that gave it, such as "page-width". */
  zoom: Signal<{ scale: number; preset?: string }>;
  /** The last page that could not be drawn in full. */
  damagedPage: Signal<number | undefined>;
  /** Listens to pdf.js's event bus until the document closes. */
  on<Event>(name: string, listener: (event: Event) => void): void;
}

/** A page with a large figure should not stay blank for the sake of its marks. */
const LONGEST_HOLD_MS = 400;

/**
 * pdf.js's worker would finish a page's drawing first, and its text last. The other way round the text is laid out
 * and judged while the drawing is prepared, and the fonts that both need are parsed once either way.
 */
async function drawAfter(text: Promise<unknown>, viewer: PDFViewer): Promise<void> {
  const { forceRendering } = viewer;
  viewer.forceRendering = () => false;
  await Promise.race([text, new Promise((resolve) => setTimeout(resolve, LONGEST_HOLD_MS))]);
  viewer.forceRendering = forceRendering;
  viewer.update();
}

export function createView(opened: OpenDocument, container: HTMLDivElement): View {
  const { pdf, closed } = opened;
  const eventBus = new EventBus();
  const links = new Links(eventBus);
  const downloads = new DownloadManager();
  const options = {
    container,
    eventBus,
    linkService: links,
    downloadManager: downloads,
    findController: new PDFFindController({ eventBus, linkService: links }),
    annotationEditorMode: AnnotationEditorType.DISABLE,
    imageResourcesPath: pdfjsAsset('web/images/'),
    abortSignal: closed,
    l10n: NO_TRANSLATOR as never,
  };
  const viewer = new PDFViewer(options);
  const view: View = {
    ...opened,
    viewer,
    links,
    downloads,
    pace: new Pace(viewer),
    textLayers: new TextLayers(viewer),
    page: signal(1),
    zoom: signal({ scale: 1, preset: 'auto' }),
    damagedPage: signal(),
    on: (name, listener) => eventBus.on(name, listener, { signal: closed }),
  };
  view.on('pagechanging', ({ pageNumber }: { pageNumber: number }) => (view.page.value = pageNumber));
  view.on('scalechanging', ({ scale, presetValue }: { scale: number; presetValue?: string }) => {
    view.zoom.value = { scale, preset: presetValue };
  });
  view.on('pagerendered', ({ pageNumber, error }: { pageNumber: number; error: unknown }) => {
    if (error) view.damagedPage.value = pageNumber;
  });

  const resizes = new ResizeObserver(() => {
    const { preset } = view.zoom.value;
    if (viewer.pagesCount === 0) return;
    if (preset) viewer.currentScaleValue = preset;
    viewer.update();
  });
  resizes.observe(container);
  closed.addEventListener('abort', () => resizes.disconnect());

  labelPages(view);
  links.setViewer(viewer);
  links.setDocument(pdf);
  // Gives links within the document an address that is worth copying.
  Object.assign(links, { baseUrl: withoutFragment(opened.source.url) });
  void drawAfter(opened.firstText, viewer);
  viewer.setDocument(pdf);
  void view.pace.firstPageShown.then(() => correctPageSizes(view));
  return view;
}
