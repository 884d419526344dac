/** Everything that can be told about a page from that page alone. */
import type { TextContent } from 'pdfjs-dist/types/src/display/api';
import { blocksOf } from './blocks';
import { joinBroken } from './flow';
import { commonest } from './geometry';
import { spell, type TextLine } from './line-text';
import { linesOf } from './lines';
import { isStamp, marginsOf } from './margins';
import { notationFonts } from './notation';
import { isHyphenated, type Paragraph, paragraphsOf } from './paragraphs';
import { sheetsOf } from './pieces';
import { inReadingOrder } from './reading-order';

export interface PageLayout {
  /** In reading order. */
  paragraphs: Paragraph[];
  /** Those of them that are running heads if another page repeats them. */
  possibleHeads: Paragraph[];
  /** The lines at the top and bottom, for other pages to compare with. */
  marginLines: TextLine[];
  bodySize: number;
}

export function layOut(page: number, content: TextContent, view: number[]): PageLayout {
  const layout: PageLayout = { paragraphs: [], possibleHeads: [], marginLines: [], bodySize: 0 };
  for (const [index, sheet] of sheetsOf(content, view).entries()) {
    const fonts = notationFonts(sheet.pieces);
    let lines = linesOf(sheet.pieces).map((line) => spell(line, page, fonts));
    let possible = new Set<TextLine>();
    if (index === 0) {
      layout.bodySize = commonest(
        lines,
        ({ size }) => size,
        ({ text }) => text.length,
      )!;
      const margins = marginsOf(lines, sheet, layout.bodySize);
      layout.marginLines = [...margins.possible];
      lines = lines.filter((line) => !margins.certain.has(line));
      possible = margins.possible;
    } else {
      lines = lines.filter((line) => !isStamp(line, sheet));
    }
    // Numbers on their own are line numbers, labels and cells, unless they end a sentence or a reference.
    lines = lines.filter(({ text }) => /\p{L}|…|.{5}\.$/u.test(text));
    const inMargin = (paragraph: Paragraph): boolean =>
      paragraph.lines.every((line) => possible.has(line)) && !isSentence(paragraph, layout.bodySize);
    const paragraphs = inReadingOrder(blocksOf(lines, sheet.width)).flatMap(paragraphsOf);
    // A running head has no full stop either, but leads nowhere.
    for (const head of paragraphs.filter(inMargin)) head.unfinished &&= isHyphenated(head.text);
    for (const paragraph of joinBroken(paragraphs)) {
      layout.paragraphs.push(paragraph);
      if (inMargin(paragraph)) layout.possibleHeads.push(paragraph);
    }
  }
  return layout;
}

/** A refrain or a form's instructions may open every page, and is still text. */
function isSentence({ text, size }: Paragraph, bodySize: number): boolean {
  return size > 0.95 * bodySize && text.length > 30 && /[a-z]{3}[.!?]$/.test(text);
}
