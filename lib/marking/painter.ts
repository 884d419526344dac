import type { MarkingSettings } from '../platform/messages/frames';
import type { JudgedPassage } from '../platform/messages/words';
import type { Passage } from '../sources/passage';
import { rangesOf } from './ranges';

type MarkStyle = MarkingSettings['markStyle'];

/** Paints through the CSS Custom Highlight API, which leaves the page's elements alone. highlights.css has the names. */
export class Painter {
  private readonly highlights = new Map<string, Highlight>();
  private readonly painted = new Map<Passage, [Highlight, StaticRange][]>();

  constructor(private readonly style: MarkStyle) {}

  paint(passage: Passage, { words }: JudgedPassage): void {
    this.erase(passage);
    const strokes: [Highlight, StaticRange][] = [];
    let plainEnd = -1;
    for (const [start, end, , , mark] of words) {
      if (mark === 'none') continue;
      // Marks that touch, as in Chinese, alternate between two looks.
      const touches = start === plainEnd;
      plainEnd = touches ? -1 : end;
      const highlight = this.highlight(`wordlight-${mark}-${this.style}${touches ? '-alternate' : ''}`);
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
    const highlight = this.highlight('wordlight-current');
    highlight.priority = 1;
    highlight.clear();
    for (const range of ranges) highlight.add(range);
  }

  remove(): void {
    for (const [name, highlight] of this.highlights) {
      // After an update, the name may already belong to our successor.
      if (CSS.highlights.get(name) === highlight) CSS.highlights.delete(name);
    }
  }

  private highlight(name: string): Highlight {
    const highlight = this.highlights.get(name) ?? new Highlight();
    if (!this.highlights.has(name)) CSS.highlights.set(name, highlight);
    this.highlights.set(name, highlight);
    return highlight;
  }
}
