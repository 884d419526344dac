import { lineageOf } from '../sources/dom/flat-tree';
import { frameAreas } from './page/frame-areas';

/** The elements that scroll this one up and down, innermost first. */
export function scrollersOf(element: Element | null): Element[] {
  // The body's overflow is the viewport's, unless the root has its own.
  const viewports = getComputedStyle(document.documentElement).overflowY === 'visible' ? 'html, body' : 'html';
  const inner = lineageOf(element).filter(
    (one) =>
      one.scrollHeight > one.clientHeight + 1 &&
      /auto|scroll/.test(getComputedStyle(one).overflowY) &&
      !one.matches(viewports),
  );
  return [...inner, document.scrollingElement ?? document.documentElement];
}

export function isAtEnd(scroller: Element): boolean {
  // A tall frame has nothing to scroll, and ends only where its parent shows its end.
  const shown = Math.min(scroller.clientHeight, frameAreas.own.seen.bottom);
  return scroller.scrollTop + shown >= scroller.scrollHeight - 2;
}

/** The top and bottom, in the viewport, of what a scroller shows. */
export function windowOf(scroller: Element): { top: number; bottom: number } {
  if (scroller === document.scrollingElement || scroller === document.documentElement)
    return { top: 0, bottom: innerHeight };
  const { top, bottom } = scroller.getBoundingClientRect();
  return { top: Math.max(top, 0), bottom: Math.min(bottom, innerHeight) };
}
