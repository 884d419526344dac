import type { PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist';
import type { TextContent, TextItem } from 'pdfjs-dist/types/src/display/api';
import type { PDFPageView } from 'pdfjs-dist/web/pdf_viewer.mjs';
import { type PDFViewer } from '../pdfjs';
import { pdfjsAsset } from '../../sources/pdf/assets';
import { shareTextContent } from './text-content';

/** A text's first font decides its box. This one supplies only the space, and gives every word a box one em high. */
const BOX_FONT = new FontFace('wordlight-box', `url(${pdfjsAsset('standard_fonts/LiberationSans-Regular.ttf')})`, {
  unicodeRange: 'U+20',
  ascentOverride: '80%',
  descentOverride: '20%',
  lineGapOverride: '0%',
});
document.fonts.add(BOX_FONT);
const boxFontLoaded = BOX_FONT.load();

/** The content with each font named as the drawn page names it. */
function inOwnFonts(content: TextContent, page: PDFPageProxy): TextContent {
  const styles = Object.entries(content.styles).map(([name, style]) => {
    const font = page.commonObjs.has(name) ? page.commonObjs.get(name) : undefined;
    const family = font?.systemFontInfo?.css ?? `"${name}", ${style.fontFamily}`;
    return [name, { ...style, fontFamily: `${BOX_FONT.family}, ${family}` }];
  });
  return { ...content, styles: Object.fromEntries(styles) };
}

/** pdf.js stretches a line to its printed width. A typesetter stretches the spaces first. */
function justify(span: HTMLElement, { str, width, transform: [a, b, c, d] }: TextItem): void {
  const stretch = Number(span.style.getPropertyValue('--scale-x'));
  const spaces = str.split(' ').length - 1;
  if (!stretch || spaces === 0 || spaces === str.length) return;
  const em = Math.hypot(c, d);
  const condensed = Math.hypot(a, b) / em;
  const extra = (width / condensed - width / stretch) / spaces / em;
  // Beyond these limits a typesetter spaces the letters too, for which stretching stands in.
  const spacing = Math.max(-0.15, Math.min(0.15, extra));
  span.style.wordSpacing = `${spacing}em`;
  span.style.setProperty('--scale-x', String(width / (width / stretch + spacing * spaces * em)));
}

/**
 * The invisible text over each drawn page, on which marks are painted. pdf.js sets it in a generic font, so that words
 * drift by a letter or more from their print. Here it is set in the page's own fonts.
 */
export class TextLayers {
  readonly #unfitted = new WeakMap<PDFPageProxy, TextContent>();

  constructor(
    pdf: PDFDocumentProxy,
    private readonly viewer: PDFViewer,
  ) {
    shareTextContent(pdf, async (content, page) => {
      await boxFontLoaded;
      this.#unfitted.set(page, content);
      return inOwnFonts(content, page);
    });
    viewer.eventBus.on('textlayerrendered', ({ source }: { source: PDFPageView }) => {
      const items = this.#unfitted.get(source.pdfPage)?.items.filter((item) => 'str' in item);
      this.#unfitted.delete(source.pdfPage);
      if (items) this.spansOf(source.id!)?.forEach((span, index) => justify(span, items[index]!));
    });
  }

  /** A drawn page's element for each item of its text content. */
  spansOf(page: number): HTMLElement[] | undefined {
    const layer = (this.viewer.getPageView(page - 1) as PDFPageView | undefined)?.textLayer;
    return layer?.div.isConnected && !layer.div.hidden ? (layer.highlighter?.textDivs as HTMLElement[]) : undefined;
  }
}
