import { parentOf } from '../sources/dom/flat-tree';
import { isOnScreen, isWithin, viewsOfElements } from './in-view';
import type { Marks } from './marks';
import { afterLayout } from './moments';
import { isAtEnd, scrollersOf } from './scrolling';
import { markedWords, type Word } from './word';

/** Text that a jump or a fling carries past the screen falls between two looks. */
const LOOK_EVERY_MS = 400;

interface Lemma {
  language: string;
  lemma: string;
}

/** The words that were on the screen, marked as new, and have since been scrolled past. */
export class PassedWords {
  private readonly passed = new Map<string, Lemma>();
  private onScreen: Word[] = [];

  constructor(
    private readonly marks: Marks,
    signal: AbortSignal,
  ) {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const lookSoon = (): void => {
      timer ??= setTimeout(async () => {
        await afterLayout();
        timer = undefined;
        this.look();
      }, LOOK_EVERY_MS);
    };
    marks.events.addEventListener('paint', lookSoon);
    addEventListener('scroll', lookSoon, { capture: true, passive: true, signal });
  }

  /** At the end of the text, the last screen counts too, since it cannot be scrolled past. */
  list(): Lemma[] {
    this.look();
    const finished = this.onScreen.every((word) => isAtEnd(scrollersOf(elementOf(word))[0]!));
    const last = finished ? this.onScreen.map(({ language, lemma }) => ({ language, lemma })) : [];
    return [...new Map([...this.passed.values(), ...last].map((word) => [keyOf(word), word])).values()];
  }

  private look(): void {
    const viewOf = viewsOfElements();
    for (const word of this.onScreen) {
      const [rect] = word.rects();
      if (!rect || rect.top >= viewOf(elementOf(word)).top) continue;
      this.passed.set(keyOf(word), { language: word.language, lemma: word.lemma });
    }
    this.onScreen = markedWords(new Map([...this.marks.shown].filter(([passage]) => isOnScreen(passage)))).filter(
      (word) => {
        const [rect] = word.mark === 'new' ? word.rects() : [];
        return rect && rect.bottom > 0 && rect.top < innerHeight && isWithin(rect, viewOf(elementOf(word)));
      },
    );
  }
}

function elementOf(word: Word): Element | null {
  return parentOf(word.ranges()[0]!.startContainer);
}

function keyOf({ language, lemma }: Lemma): string {
  return `${language} ${lemma}`;
}
