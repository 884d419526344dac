import { parentOf } from '../sources/dom/flat-tree';
import type { Marks } from './marks';
import type { Painter } from './painter';
import { nextFrame } from './moments';
import { scrollersOf, windowOf } from './scrolling';
import type { Surface } from './surface';
import { markedWords, type Word } from './word';

const MAX_SCREENS_TO_SEARCH = 12;
const PAINT_WAIT_MS = 400;
/** Sticky headers cover the edges of the screen. */
const EDGE_SHARE = 0.15;

/** Steps through the marked words, and holds the current one. */
export class Stepper {
  current: Word | undefined;

  constructor(
    private readonly marks: Marks,
    private readonly painter: Painter,
    private readonly surface: Surface,
    private readonly showCard: (word: Word, rect: DOMRect) => Promise<void>,
  ) {}

  /** Resolves to false when there is no further marked word. */
  async step(direction: 1 | -1): Promise<boolean> {
    for (let screen = 0; screen < MAX_SCREENS_TO_SEARCH; screen++) {
      const word = this.following(direction);
      if (word) {
        await this.goTo(word);
        return true;
      }
      if (!this.surface.advance(direction)) break;
      await new Promise((painted) => {
        this.marks.events.addEventListener('paint', painted, { once: true });
        setTimeout(painted, PAINT_WAIT_MS);
      });
    }
    return false;
  }

  /** Makes a word the current one, brings it into view and opens its card. */
  async goTo(word: Word): Promise<void> {
    const [first] = word.ranges();
    if (!first) return;
    this.current = word;
    this.painter.pointAt(word.ranges());
    for (const scroller of scrollersOf(parentOf(first.startContainer))) {
      const { top, bottom } = windowOf(scroller);
      const y = word.rects()[0]?.top ?? top;
      const edge = (bottom - top) * EDGE_SHARE;
      if (y < top + edge || y > bottom - edge)
        scroller.scrollBy({ top: y - top - (bottom - top) / 3, behavior: 'instant' });
    }
    // The scroll event comes with the next frame, and would close the card.
    await nextFrame();
    const [rect] = word.rects();
    if (this.current !== word || !rect) return;
    void this.showCard(word, rect).then(() => this.current === word && this.painter.pointAt([]));
  }

  /** The current word, while it is on the screen. */
  visibleCurrent(): Word | undefined {
    const [rect] = this.current?.rects() ?? [];
    return rect && rect.bottom > 0 && rect.top < innerHeight ? this.current : undefined;
  }

  private following(direction: 1 | -1): Word | undefined {
    const words = markedWords(this.marks.shown);
    if (direction < 0) words.reverse();
    const passages = [...this.marks.shown.keys()];
    const from = this.visibleCurrent();
    const fromPassage = from ? passages.indexOf(from.passage) : -1;
    return words.find((word) => {
      const [rect] = word.rects();
      if (!rect) return false;
      if (!from || fromPassage < 0) return direction > 0 ? rect.top >= 0 : rect.bottom <= innerHeight;
      return (passages.indexOf(word.passage) - fromPassage || word.start - from.start) * direction > 0;
    });
  }
}
