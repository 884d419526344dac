/**
 * A text's counts at about two bytes a term. Terms are numbers in rising order, and each entry holds a 12-bit step to
 * the next number and a 4-bit count. What does not fit spills into further entries, so summing needs no branch.
 */
export type PackedCounts = Uint16Array;

const COUNT_BITS = 4;
const MOST_COUNT = 2 ** COUNT_BITS - 1;
const MOST_STEP = 2 ** (16 - COUNT_BITS) - 1;

export function packCounts(counts: Iterable<[term: number, count: number]>): PackedCounts {
  const entries: number[] = [];
  let reached = 0;
  for (const [term, count] of [...counts].sort((a, b) => a[0] - b[0])) {
    for (; term - reached > MOST_STEP; reached += MOST_STEP) entries.push(MOST_STEP << COUNT_BITS);
    for (let left = count; left > 0; left -= MOST_COUNT, reached = term) {
      entries.push(((term - reached) << COUNT_BITS) | Math.min(left, MOST_COUNT));
    }
  }
  return Uint16Array.from(entries);
}

/** A term with a large count is visited several times in a row, with a part of the count each time. */
export function visitCounts(packed: PackedCounts, visit: (term: number, count: number) => void): void {
  for (let at = 0, term = 0; at < packed.length; at++) {
    term += packed[at]! >> COUNT_BITS;
    if (packed[at]! & MOST_COUNT) visit(term, packed[at]! & MOST_COUNT);
  }
}

/** The total count of the terms whose flag is 1. */
export function sumFlagged(packed: PackedCounts, flags: Uint8Array): number {
  let sum = 0;
  for (let at = 0, term = 0; at < packed.length; at++) {
    const entry = packed[at]!;
    term += entry >> COUNT_BITS;
    sum += flags[term]! * (entry & MOST_COUNT);
  }
  return sum;
}
