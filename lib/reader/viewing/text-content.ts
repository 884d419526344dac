import type { PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist';
import type { TextContent } from 'pdfjs-dist/types/src/display/api';
import { TEXT_CONTENT_OPTIONS } from '../../sources/pdf/contract';
import { afterFrame } from './pace';
import { forTextLayer } from './text-fit';

const CACHED_PAGES = 16;

async function collect(chunks: ReadableStream<TextContent>): Promise<TextContent> {
  const content: TextContent = { items: [], styles: {}, lang: null };
  const reader = chunks.getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    content.items.push(...next.value.items);
    content.lang ??= next.value.lang;
    Object.assign(content.styles, next.value.styles);
  }
  return content;
}

/**
 * Makes a page's text layer and its passages share one extraction, which costs about as much as drawing the page.
 * The viewer has no option for this, so each page's two methods are replaced. The text layer, which is the only one
 * to stream, gets the content through `forTextLayer`.
 */
export function shareTextContent(pdf: PDFDocumentProxy): void {
  const cache = new Map<PDFPageProxy, Promise<TextContent>>();

  let isFirstLayer = true;

  function share(page: PDFPageProxy): void {
    const extract = page.streamTextContent.bind(page);
    function shared(): Promise<TextContent> {
      const content = cache.get(page) ?? collect(extract(TEXT_CONTENT_OPTIONS));
      cache.delete(page);
      cache.set(page, content);
      if (cache.size > CACHED_PAGES) cache.delete(cache.keys().next().value!);
      return content;
    }
    // Search and "copy all" ask with other options.
    page.getTextContent = (options) => (options?.includeMarkedContent ? shared() : collect(extract(options)));
    page.streamTextContent = () =>
      new ReadableStream({
        async start(stream) {
          // Finishing a drawing and building its layer in one frame would stall scrolling.
          if (!isFirstLayer) await afterFrame();
          isFirstLayer = false;
          stream.enqueue(await forTextLayer(await shared(), page));
          stream.close();
        },
      });
  }

  // An XFA form has no text layer, and another way to its text.
  if (pdf.isPureXfa) return;
  const getPage = pdf.getPage.bind(pdf);
  pdf.getPage = async (number) => {
    const page = await getPage(number);
    if (!Object.hasOwn(page, 'getTextContent')) share(page);
    return page;
  };
}
