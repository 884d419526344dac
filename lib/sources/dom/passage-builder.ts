import type { Passage, TextRun } from '../passage';

/** Long text is cut into pieces of about this length, so that only those near the screen are analysed. */
export const PIECE_LENGTH = 2000;

const PLACES_TO_CUT = [/\n\s*\n/, /[.!?]\s|[。！？]/, /\s|[，、]/];

/** Where a long text's numbered piece starts. It depends on the text alone, so pieces stay the same while scrolling. */
export function pieceStart(text: string, piece: number): number {
  const from = piece * PIECE_LENGTH;
  if (piece === 0 || from >= text.length) return Math.min(from, text.length);
  const ahead = text.slice(from, from + PIECE_LENGTH / 2);
  for (const place of PLACES_TO_CUT) {
    const match = place.exec(ahead);
    if (match) return from + match.index + match[0].length;
  }
  return from + ahead.length;
}

/** Gathers text nodes into passages. Characters map one to one, so an offset leads straight back to a node. */
export class PassageBuilder {
  readonly passages: Passage[] = [];
  private text = '';
  private runs: TextRun[] = [];

  /** `data` is the node's text from `nodeOffset` on. With `keepsLines`, a blank line in it ends the passage. */
  add(node: Text, data: string, nodeOffset: number, keepsLines: boolean): void {
    if (!keepsLines) return this.append(node, data.replace(/[\n\r\t]/g, ' '), nodeOffset);
    let from = 0;
    for (const blank of data.matchAll(/\n[^\S\n]*\n/g)) {
      this.append(node, data.slice(from, blank.index), nodeOffset + from);
      this.end();
      from = blank.index + blank[0].length;
    }
    this.append(node, data.slice(from), nodeOffset + from);
  }

  gap(): void {
    if (this.text.length > 2 * PIECE_LENGTH) this.end();
    else if (this.text) this.text += ' ';
  }

  end(): void {
    if (!this.text) return;
    if (/\p{L}/u.test(this.text)) this.passages.push({ text: this.text, runs: this.runs });
    this.text = '';
    this.runs = [];
  }

  private append(node: Text, data: string, nodeOffset: number): void {
    if (!data) return;
    const length = this.text.length;
    // One endless paragraph of short nodes is cut too, between words where there are any.
    if (length > 4 * PIECE_LENGTH || (length > 2 * PIECE_LENGTH && /^[\s。]/.test(data))) this.end();
    this.runs.push({ node, nodeOffset, offset: this.text.length, length: data.length });
    this.text += data;
  }
}
