import type { Passage } from '../sources/passage';

/** Something that shows text: a web page or the PDF reader. Marks, clicks and the card work the same on each. */
export interface Surface {
  /**
   * Calls `show` with all the passages that a person can see on or near the screen, in reading order, now and whenever
   * they change. A passage that is unchanged should be the same object as before. `isIdle` is true while they are
   * all in languages that are not being learned.
   */
  watch(show: (passages: Passage[]) => void, signal: AbortSignal, isIdle: () => boolean): void;
  /** Scrolls about a screen on in the text, for the shortcuts that step through marks. False at the text's end. */
  advance(direction: 1 | -1): boolean;
  /** Where the text comes from, saved with a word's sentence. */
  source(): { url: string; title: string };
  /** The language that the text declares, if any. The text itself decides in the end. */
  declaredLanguage(): string | undefined;
}
