import { lineageOf } from '../sources/dom/flat-tree';

/** The elements that scroll this one up and down, innermost first. */
export function scrollersOf(element: Element | null): Element[] {
  const inner = lineageOf(element).filter(
    (one) => one.scrollHeight > one.clientHeight + 1 && /auto|scroll/.test(getComputedStyle(one).overflowY),
  );
  return [...inner, document.scrollingElement ?? document.documentElement];
}

export function isAtEnd(scroller: Element): boolean {
  return scroller.scrollTop + scroller.clientHeight >= scroller.scrollHeight - 2;
}

/** The top and bottom, in the viewport, of what a scroller shows. */
export function windowOf(scroller: Element): { top: number; bottom: number } {
  if (scroller === document.scrollingElement || scroller === document.documentElement)
    return { top: 0, bottom: innerHeight };
  const { top, bottom } = scroller.getBoundingClientRect();
  return { top: Math.max(top, 0), bottom: Math.min(bottom, innerHeight) };
}

export function nextFrame(): Promise<unknown> {
  return new Promise(requestAnimationFrame);
}
