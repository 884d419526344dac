/** Measures are in points, seen with the text upright: x grows along a line and y down the page. */
export interface Placed {
  left: number;
  right: number;
  baseline: number;
  /** The font size, and the unit ("em") of most thresholds. */
  size: number;
}

export function widthOf({ left, right }: Placed): number {
  return right - left;
}

export function sameSize(a: { size: number }, b: { size: number }): boolean {
  return Math.abs(a.size - b.size) <= 0.06 * Math.max(a.size, b.size);
}

/** The key with the greatest total weight. */
export function commonest<Item, Key>(
  items: Item[],
  keyOf: (item: Item) => Key,
  weightOf: (item: Item) => number = () => 1,
): Key | undefined {
  const totals = new Map<Key, number>();
  let best: Key | undefined;
  let bestTotal = -1;
  for (const item of items) {
    const key = keyOf(item);
    const total = (totals.get(key) ?? 0) + weightOf(item);
    totals.set(key, total);
    if (total > bestTotal) [best, bestTotal] = [key, total];
  }
  return best;
}

/** Groups what shares a baseline: rows from the top, each from the left. */
export function rowsOf<Item extends Placed>(items: Item[]): Item[][] {
  const rows: Item[][] = [];
  for (const item of items.toSorted((a, b) => a.baseline - b.baseline)) {
    const row = rows.at(-1);
    const first = row?.[0];
    if (first && item.baseline - first.baseline < 0.3 * Math.min(item.size, first.size)) row.push(item);
    else rows.push([item]);
  }
  return rows.map((row) => row.sort((a, b) => a.left - b.left));
}

export function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}
