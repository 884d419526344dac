import { send } from '../platform/send';
import { parentOf } from '../sources/dom/flat-tree';
import type { Passage } from '../sources/passage';
import { isWithin, viewsOfElements } from './in-view';
import type { Marks } from './marks';
import { afterLayout, nextFrame } from './moments';
import { rangesOf, rectsOf } from './ranges';

const LOOK_EVERY_MS = 2000;
/** 300 words a minute, which is quick for a second language. */
const MS_PER_WORD = 200;
/** About a screen. However long the user has been away, they have read no more than this meanwhile. */
const MOST_WORDS = 500;
/** Anything shorter is a menu, a caption or a button. */
const FEWEST_WORDS = 12;

/**
 * Reports passages that stayed on screen long enough to be read, for the model to learn from the words left alone.
 * It looks only when the user scrolls or presses something, and counts only what was there at the look before, so
 * a page that cycles its text steers nothing, and a page at rest costs nothing.
 */
export function watchReading(marks: Marks, signal: AbortSignal): void {
  const reported = new WeakSet<Passage>();
  let onScreen = new Set<Passage>();
  let lookedAt = -Infinity;
  let readable = 0;

  function look(elapsed: number): void {
    const before = onScreen;
    const read: [string, string, boolean][] = [];
    readable = before.size > 0 ? Math.min(MOST_WORDS, readable + elapsed / MS_PER_WORD) : 0;
    onScreen = new Set();
    const viewOf = viewsOfElements();
    for (const [passage, { language, words }] of marks.shown) {
      if (words.length < FEWEST_WORDS || reported.has(passage)) continue;
      const [start, end] = words[words.length >> 1]!;
      const ranges = rangesOf(passage, start, end);
      const [rect] = rectsOf(ranges);
      if (!rect || !isWithin(rect, viewOf(parentOf(ranges[0]!.startContainer)))) continue;
      if (before.has(passage) && words.length <= readable) {
        readable -= words.length;
        reported.add(passage);
        for (const [, , lemma, , mark] of words) read.push([language, lemma, mark === 'none']);
      } else onScreen.add(passage);
    }
    if (read.length > 0) send('model.read', { words: read }).catch(() => undefined);
  }

  function acted({ isTrusted, timeStamp }: Event): void {
    const elapsed = timeStamp - lookedAt;
    if (!isTrusted || elapsed < LOOK_EVERY_MS) return;
    lookedAt = timeStamp;
    // The first frame is for painting the click.
    void nextFrame()
      .then(afterLayout)
      .then(() => look(elapsed));
  }

  for (const type of ['wheel', 'keydown', 'pointerdown'])
    addEventListener(type, acted, { capture: true, passive: true, signal });
  document.addEventListener('visibilitychange', () => onScreen.clear(), { signal });
}
