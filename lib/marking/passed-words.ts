import { parentOf } from '../sources/dom/flat-tree';
import type { Marks } from './marks';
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
      timer ??= setTimeout(() => {
        requestAnimationFrame(() => setTimeout(() => ((timer = undefined), this.look())));
      }, LOOK_EVERY_MS);
    };
    marks.events.addEventListener('paint', lookSoon);
    addEventListener('scroll', lookSoon, { capture: true, passive: true, signal });
  }

  /** At the end of the text, the last screen counts too, since it cannot be scrolled past. */
  list(): Lemma[] {
    this.look();
    const node = this.onScreen.at(-1)?.ranges()[0]?.startContainer;
    const finished = node && isAtEnd(scrollersOf(parentOf(node))[0]!);
    const last = finished ? this.onScreen.map(({ language, lemma }) => ({ language, lemma })) : [];
    return [...new Map([...this.passed.values(), ...last].map((word) => [keyOf(word), word])).values()];
  }

  private look(): void {
    const topOf = (word: Word): number | undefined => word.rects()[0]?.top;
    for (const word of this.onScreen) {
      if ((topOf(word) ?? 0) < 0) this.passed.set(keyOf(word), { language: word.language, lemma: word.lemma });
    }
    this.onScreen = markedWords(this.marks.shown).filter((word) => {
      const top = word.mark === 'new' ? topOf(word) : undefined;
      return top !== undefined && top >= 0 && top < innerHeight;
    });
  }
}

function keyOf({ language, lemma }: Lemma): string {
  return `${language} ${lemma}`;
}
