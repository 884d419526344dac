import { lineageOf } from '../sources/dom/flat-tree';
import { type Area, intersect } from '../sources/dom/geometry';
import type { Passage } from '../sources/passage';
import { frameAreas } from './page/frame-areas';
import { rangesOf, rectsOf } from './ranges';

/** Where an element's content can be seen right now, through every box that clips it. Good for one look at the page. */
export function viewsOfElements(): (element: Element | null) => Area {
  const screen = intersect({ top: 0, left: 0, right: innerWidth, bottom: innerHeight }, frameAreas.own.seen);
  const views = new Map<Element, Area>();
  return (element) => {
    let view = screen;
    for (const one of views.has(element!) ? [element!] : lineageOf(element).reverse()) {
      if (!views.has(one)) {
        const { position, overflowY, display } = getComputedStyle(one);
        if (position === 'fixed') view = screen;
        const clips = overflowY !== 'visible' && !/^(inline|contents)$/.test(display) && !one.matches('html, body');
        views.set(one, clips ? intersect(view, one.getBoundingClientRect()) : view);
      }
      view = views.get(one)!;
    }
    return view;
  };
}

export function isWithin({ x, y, width, height }: DOMRect, view: Area): boolean {
  const [across, down] = [x + width / 2, y + height / 2];
  return across > view.left && across < view.right && down > view.top && down < view.bottom;
}

/** A quick test, by the first and last of a passage's text nodes. */
export function isOnScreen(passage: Passage): boolean {
  const { runs, text } = passage;
  const rects = rectsOf(
    rangesOf({ text, runs: [...new Set([...runs.slice(0, 1), ...runs.slice(-1)])] }, 0, text.length),
  );
  return rects.some(({ bottom }) => bottom > 0) && rects.some(({ top }) => top < innerHeight);
}
