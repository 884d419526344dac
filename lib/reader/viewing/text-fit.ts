/**
 * pdf.js sets the invisible text over a page in a generic font, so that words drift by a letter or more from their
 * print. Here it is set in the page's own fonts.
 */
import type { PDFPageProxy } from 'pdfjs-dist';
import type { TextContent, TextItem } from 'pdfjs-dist/types/src/display/api';
import { pdfjsAsset } from '../../sources/pdf/assets';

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
