/**
 * pdf.js sets the invisible text over a page in a generic font, so that words drift by a letter or more from their
 * print. Here it is set in the page's own fonts.
 */
import type { PDFPageProxy } from 'pdfjs-dist';
import type { TextContent, TextItem } from 'pdfjs-dist/types/src/display/api';
import { pdfjsAsset } from '../../sources/pdf/assets';
import { fitLine } from './line-fit';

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

/** pdf.js stretches a line to its printed width, letters and spaces alike. */
function justify(span: HTMLElement, item: TextItem): void {
  const fit = fitLine(item, Number(span.style.getPropertyValue('--scale-x')));
  if (!fit) return;
  span.style.wordSpacing = `${fit.wordSpacing}em`;
  span.style.setProperty('--scale-x', String(fit.stretch));
}

const unfitted = new WeakMap<PDFPageProxy, TextContent>();

/** The content to build a page's text layer from. */
export async function forTextLayer(content: TextContent, page: PDFPageProxy): Promise<TextContent> {
  await boxFontLoaded;
  unfitted.set(page, content);
  return inOwnFonts(content, page);
}

/** Fits a text layer that has just been built. One that was only zoomed or turned is left as it is. */
export function fitSpans(page: PDFPageProxy, spans: HTMLElement[]): void {
  const items = unfitted.get(page)?.items.filter((item) => 'str' in item);
  unfitted.delete(page);
  if (items) spans.forEach((span, index) => justify(span, items[index]!));
}
