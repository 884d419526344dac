import type { MarkingSettings } from '../platform/messages/frames';
import type { JudgedPassage } from '../platform/messages/words';
import type { Passage } from '../sources/passage';
import { rangesOf } from './ranges';

type MarkStyle = MarkingSettings['markStyle'];

const CURRENT = 'wordlight-current';

/** A name holds one highlight in a document, so the painters of several surfaces share them. */
const highlights = new Map<string, Highlight>();
let painterCount = 0;

function highlightNamed(name: string): Highlight {
  if (!highlights.has(name)) {
    const highlight = new Highlight();
    highlights.set(name, highlight);
    CSS.highlights.set(name, highlight);
  }
  return highlights.get(name)!;
}

/** Paints through the CSS Custom Highlight API, which leaves the page's elements alone. highlights.css has the names. */
export class Painter {
  private readonly painted = new Map<Passage, [Highlight, StaticRange][]>();

  constructor(private readonly style: MarkStyle) {
    painterCount++;
  }

  paint(passage: Passage, { words }: JudgedPassage): void {
    this.erase(passage);
    const strokes: [Highlight, StaticRange][] = [];
    let plainEnd = -1;
    for (const [start, end, , , mark] of words) {
      if (mark === 'none') continue;
      // Marks that touch, as in Chinese, alternate between two looks.
      const touches = start === plainEnd;
      plainEnd = touches ? -1 : end;
      const highlight = highlightNamed(`wordlight-${mark}-${this.style}${touches ? '-alternate' : ''}`);
      for (const range of rangesOf(passage, start, end)) strokes.push([highlight.add(range), range]);
    }
    this.painted.set(passage, strokes);
  }

  erase(passage: Passage): void {
    for (const [highlight, range] of this.painted.get(passage) ?? []) highlight.delete(range);
    this.painted.delete(passage);
  }

  /** Sets off the word that the shortcuts act on. */
  pointAt(ranges: StaticRange[]): void {
    highlights.get(CURRENT)?.clear();
    if (ranges.length === 0) return;
    const highlight = highlightNamed(CURRENT);
    highlight.priority = 1;
    for (const range of ranges) highlight.add(range);
  }

  remove(): void {
    for (const passage of this.painted.keys()) this.erase(passage);
    if (--painterCount > 0) return;
    for (const [name, highlight] of highlights) {
      // After an update, the name may already belong to our successor.
      if (CSS.highlights.get(name) === highlight) CSS.highlights.delete(name);
    }
    highlights.clear();
  }
}
