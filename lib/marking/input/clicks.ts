import { isOnOverlay } from '../overlay-input';
import type { OverlayLink } from '../overlay-link';
import type { Word } from '../word';
import { hasSelection, isOnControl, MenuWatch } from './page-claims';
import { realInput } from './real-input';

export interface ClickTargets {
  overlay: OverlayLink;
  wordAt(x: number, y: number): Word | undefined;
  /** Returns a way to take the action back, if it has one. */
  act(word: Word, event: PointerEvent): (() => void) | undefined;
}

/** The browser focuses a window just before it delivers the press that caused it. */
const FOCUS_MS = 150;
const DRAG_PX = 5;

interface Press {
  event: PointerEvent;
  word: Word;
  menus: MenuWatch;
}

/** Tells the clicks that are meant for a word from all the others. Only real input counts. */
export function watchClicks(targets: ClickTargets, signal: AbortSignal): void {
  let focusedAt = -Infinity;
  let press: Press | undefined;
  let takeBack: (() => void) | undefined;
  const on = realInput({ signal });

  function wordPressed(event: PointerEvent): Word | undefined {
    if (event.button !== 0 || event.ctrlKey || event.metaKey || event.shiftKey || isOnOverlay(event)) return undefined;
    const word = targets.wordAt(event.clientX, event.clientY);
    if (!word || event.altKey) return word;
    const givesFocus = event.timeStamp - focusedAt < FOCUS_MS;
    const closesCard = targets.overlay.wasClosedBy(event);
    return givesFocus || closesCard || hasSelection() || isOnControl(event) ? undefined : word;
  }

  function endPress(): void {
    press?.menus.stop();
    press = undefined;
  }

  on('focus', ({ target, timeStamp }) => {
    if (target === window) focusedAt = timeStamp;
  });
  on('pointerdown', (event) => {
    endPress();
    const word = wordPressed(event);
    if (word) press = { event, word, menus: new MenuWatch(event) };
  });
  on('mousedown', (event) => {
    press?.menus.follow(event);
    if (event.detail > 1) takeBack?.();
    takeBack = undefined;
  });
  on('pointerup', (event) => press?.menus.follow(event));
  on('mouseup', (event) => press?.menus.follow(event));
  on('pointercancel', endPress);
  on('click', (event) => {
    if (!press) return;
    const { word, menus, event: down } = press;
    const dragged = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > DRAG_PX;
    if (event.altKey && !dragged) {
      // Alt+click on a link would download it.
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    if (event.detail !== 1 || (dragged && down.pointerType !== 'touch') || (hasSelection() && !event.altKey))
      return endPress();
    menus.follow(event);
    // By then the page's own listeners have run, and the frame is not yet drawn.
    requestAnimationFrame(() => {
      if (press?.event !== down) return;
      endPress();
      if (event.altKey || !(event.defaultPrevented || menus.closedMenu)) takeBack = targets.act(word, down);
    });
  });
  signal.addEventListener('abort', endPress);
}
