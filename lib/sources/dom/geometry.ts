/** A region of the viewport. */
export interface Area {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

/** Finite, because it travels in messages. */
export const EVERYWHERE: Area = { top: -1e9, right: 1e9, bottom: 1e9, left: -1e9 };
export const NOWHERE: Area = { top: 0, right: 0, bottom: 0, left: 0 };

export function intersect(a: Area, b: Area): Area {
  return {
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
    left: Math.max(a.left, b.left),
  };
}

/** Less than this in either direction cannot be read. */
const LEGIBLE_PX = 2;

export function overlapsLegibly(a: Area, b: Area): boolean {
  const { top, right, bottom, left } = intersect(a, b);
  return bottom - top > LEGIBLE_PX && right - left > LEGIBLE_PX;
}

/** What scrolling an area by up to `screens` times its size brings into it. Sideways only if it scrolls that way. */
export function widen({ top, right, bottom, left }: Area, screens: number, sideways: boolean): Area {
  const down = (bottom - top) * screens;
  const across = sideways ? (right - left) * screens : 0;
  return { top: top - down, right: right + across, bottom: bottom + down, left: left - across };
}

/** Coarse, so that scrolling seldom changes it. */
const STEP_PX = 100;

/** The part of a box that lies in an area, measured from the box's corner. */
export function partOf(box: Area, area: Area): Area {
  if (!overlapsLegibly(box, area)) return NOWHERE;
  const part = intersect(box, area);
  const down = (length: number): number => Math.floor(length / STEP_PX) * STEP_PX;
  const up = (length: number): number => Math.ceil(length / STEP_PX) * STEP_PX;
  return {
    top: down(part.top - box.top),
    right: up(part.right - box.left),
    bottom: up(part.bottom - box.top),
    left: down(part.left - box.left),
  };
}

const FEW = 64;

/**
 * The indices among `count` boxes that may reach into an area. Of many boxes it measures a sample, and drops each
 * stretch that runs down the page wholly above or wholly below the area.
 */
export function indicesNear(count: number, boxAt: (index: number) => Area | undefined, area: Area): number[] {
  const stride = count > FEW ? Math.floor(Math.sqrt(count)) : count;
  const indices: number[] = [];
  let from = 0;
  let first: Area | undefined;
  for (let to = 0; stride < count && to < count; to++) {
    const last = boxAt(to);
    if (!last) continue;
    const outside =
      first && first.top <= last.top && (first.top > area.bottom || Math.max(first.bottom, last.bottom) < area.top);
    if (!outside) for (let index = from; index < to; index++) indices.push(index);
    [from, first] = [to, last];
    to += stride - 1;
  }
  for (let index = from; index < count; index++) indices.push(index);
  return indices;
}
