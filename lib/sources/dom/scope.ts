import { type Area, intersect, overlapsLegibly, widen } from './geometry';
import { backdropOf, isClippedAway, opacityOf } from './visibility';

/** What an element hands down to its content. */
export interface Scope {
  viewport: Area;
  /** How far beyond a scrolling box to read, in its own heights. */
  margin: number;
  /** Where content can be seen, now or after a little scrolling. */
  area: Area;
  /** The same for absolutely positioned content, which escapes ancestors that are not positioned. */
  positionedArea: Area;
  opacity: number;
  backdrop: string;
  depth: number;
}

/** Nothing when none of the element's content can be seen near the screen. */
export function scopeOf(element: Element, style: CSSStyleDeclaration, flows: boolean, outer: Scope): Scope | undefined {
  const { position } = style;
  let area = position === 'fixed' ? outer.viewport : position === 'absolute' ? outer.positionedArea : outer.area;
  // The overflow of these two is the viewport's.
  if (!flows && element !== document.documentElement && element !== document.body) {
    const box = element.getBoundingClientRect();
    if (box.top > area.bottom) return undefined;
    // Content may overflow the box, as under `height: 100%`.
    if (box.bottom < area.top && box.top + element.scrollHeight < area.top) return undefined;
    if (style.contentVisibility === 'hidden' || isClippedAway(style)) return undefined;
    const { overflowX, overflowY } = style;
    if (overflowX !== 'visible' && overflowY !== 'visible') {
      if (!overlapsLegibly(box, area)) return undefined;
      area = intersect(box, area);
      if (
        /auto|scroll/.test(overflowX + overflowY) &&
        (element.scrollHeight > box.height + 1 || element.scrollWidth > box.width + 1)
      ) {
        area = widen(area, outer.margin, element.scrollWidth > box.width + 1);
      }
    }
  }
  const opacity = opacityOf(style, outer.opacity);
  if (opacity === 0) return undefined;
  const positionedArea = position === 'static' ? outer.positionedArea : area;
  return {
    ...outer,
    area,
    positionedArea,
    opacity,
    backdrop: backdropOf(style, outer.backdrop),
    depth: outer.depth + 1,
  };
}
