/**
 * A document's running text. A page's passages depend on its own layout and on a few neighbours', which are read only
 * when the page leaves a question open, and never on what was asked before.
 */
import type { PDFDocumentProxy } from 'pdfjs-dist';
import { referencesAmong } from './bibliography';
import { type PdfPassage, type PdfText, TEXT_CONTENT_OPTIONS } from './contract';
import { type Carry, carryOver, cutParagraph, isPlate } from './flow';
import { repeats } from './margins';
import { layOut, type PageLayout } from './page-layout';
import { type Paragraph, separator } from './paragraphs';
import { append, slice } from './passage-edits';

const CACHED_PAGES = 12;
/** How many pages away a neighbour may be. */
const REACH = 3;

export function readPdfText(pdf: PDFDocumentProxy): PdfText {
  return new DocumentText(pdf);
}

class DocumentText implements PdfText {
  /** The least recently used first. */
  private readonly layouts = new Map<number, Promise<PageLayout>>();

  constructor(private readonly pdf: PDFDocumentProxy) {}

  async passagesOf(page: number): Promise<PdfPassage[]> {
    const layout = await this.layout(page);
    const [heads, references, carriedIn, carriedOut] = await Promise.all([
      this.runningHeads(page, layout),
      this.references(page, layout),
      this.carryInto(page, layout),
      this.carryOutOf(page, layout),
    ]);
    const passages: PdfPassage[] = [];
    for (const paragraph of layout.paragraphs) {
      if (heads.has(paragraph) || references.has(paragraph)) continue;
      const given = paragraph === carriedIn?.to ? carriedIn.length : 0;
      const end = paragraph === carriedOut?.from ? paragraph.text.length : endOfWholeWords(paragraph.text);
      if (end <= given) continue;
      const passage = slice(paragraph, paragraph.text[given] === ' ' ? given + 1 : given, end);
      if (paragraph === carriedOut?.from) {
        const rest = slice(carriedOut.to, 0, carriedOut.length);
        append(passage, separator(paragraph.text, rest.text), rest);
      }
      passages.push(passage);
    }
    return passages.filter(hasWords);
  }

  async draftOf(page: number): Promise<PdfPassage[]> {
    const { paragraphs, possibleHeads } = await this.layout(page);
    const references = [...new Set([false, page > 1])].flatMap((continued) => [
      ...referencesAmong(paragraphs, continued),
    ]);
    const open = new Set([...possibleHeads, ...references, cutParagraph(paragraphs)]);
    const mayEndAWord = ({ text }: Paragraph): boolean => page > 1 && /^\p{Ll}/u.test(text);
    return paragraphs
      .filter((paragraph) => !open.has(paragraph) && !mayEndAWord(paragraph))
      .map((paragraph) => slice(paragraph, 0, endOfWholeWords(paragraph.text)))
      .filter(hasWords);
  }

  private layout(page: number): Promise<PageLayout> {
    const layout = this.layouts.get(page) ?? this.read(page);
    this.layouts.delete(page);
    this.layouts.set(page, layout);
    if (this.layouts.size > CACHED_PAGES) this.layouts.delete(this.layouts.keys().next().value!);
    return layout;
  }

  private async read(page: number): Promise<PageLayout> {
    const proxy = await this.pdf.getPage(page);
    return layOut(page, await proxy.getTextContent(TEXT_CONTENT_OPTIONS), proxy.view);
  }

  /** A damaged page reports its own error when it is asked for, and does not take its neighbours with it. */
  private async neighbour(page: number): Promise<PageLayout | undefined> {
    return page >= 1 && page <= this.pdf.numPages ? this.layout(page).catch(() => undefined) : undefined;
  }

  private async runningHeads(page: number, { possibleHeads, bodySize }: PageLayout): Promise<Set<Paragraph>> {
    // The first page must not wait for others over a title or a footnote.
    const open = possibleHeads.filter(({ size, lines }) => page > 1 || (size <= bodySize && lines[0]!.baseline < 72));
    const heads = new Set<Paragraph>();
    // Facing pages often have different heads.
    for (const step of [-2, -1, 1, 2]) {
      if (heads.size === open.length) break;
      const others = (await this.neighbour(page + step))?.marginLines ?? [];
      for (const paragraph of open) {
        if (paragraph.lines.every((line) => others.some((other) => repeats(line, other)))) heads.add(paragraph);
      }
    }
    return heads;
  }

  private async references(page: number, layout: PageLayout, reach = REACH): Promise<Set<Paragraph>> {
    const alone = referencesAmong(layout.paragraphs, false);
    if (page === 1 || reach === 0) return alone;
    const continued = referencesAmong(layout.paragraphs, true);
    const before = continued.size > alone.size && (await this.neighbour(page - 1));
    return before && (await this.references(page - 1, before, reach - 1)).size ? continued : alone;
  }

  private async carryOutOf(page: number, layout: PageLayout): Promise<Carry | undefined> {
    const from = cutAtEnd(page, layout);
    const next = from && !isPlate(layout.paragraphs) && (await this.nearestText(page, 1));
    return next ? carryOver(from, next.layout.paragraphs) : undefined;
  }

  private async carryInto(page: number, layout: PageLayout): Promise<Carry | undefined> {
    const before = !isPlate(layout.paragraphs) && (await this.nearestText(page, -1));
    const from = before && cutAtEnd(before.page, before.layout);
    return from ? carryOver(from, layout.paragraphs) : undefined;
  }

  private async nearestText(start: number, step: 1 | -1): Promise<{ page: number; layout: PageLayout } | undefined> {
    for (let page = start + step; Math.abs(page - start) <= REACH; page += step) {
      const layout = await this.neighbour(page);
      if (layout && !isPlate(layout.paragraphs)) return { page, layout };
    }
  }
}

function hasWords({ text }: PdfPassage): boolean {
  return /\p{L}{2}|\p{Lo}/u.test(text);
}

/** Nearly every Chinese page may end within a word, and the first page does not wait for the second on a mere chance. */
function cutAtEnd(page: number, { paragraphs }: PageLayout): Paragraph | undefined {
  const cut = cutParagraph(paragraphs);
  return page > 1 || cut?.text.endsWith('-') ? cut : undefined;
}

/** Half a word whose other half is nowhere to be found is left out. */
function endOfWholeWords(text: string): number {
  return text.length - (text.endsWith('-') ? (/ ?\p{L}*\p{Ll}-$/u.exec(text.slice(-64))?.[0].length ?? 0) : 0);
}
