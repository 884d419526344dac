/** Cuts a run of characters into the likeliest sequence of words, names and numbers. */
import type { Characters } from './characters';
import { offerNames } from './names';
import { neighbourCost } from './neighbours';
import { offerNumbers } from './numbers';
import type { Run } from './runs';
import { ROOT_NODE, type WordTree } from './word-tree';

export const UNLISTED_CHARACTER = -1;
export const UNLISTED_NAME = -2;
export const NUMBER = -3;

export interface Piece {
  /** Offsets into the run. */
  start: number;
  end: number;
  /** A node of the word tree, or one of the constants above. */
  kind: number;
}

/** A word costs minus log10 of its share of all words, and Zipf values count uses in 10^9 words. */
const FULL_COST = 9;

export function segment(run: Run, tree: WordTree, characters: Characters): Piece[] {
  const { key, gapCosts } = run;
  // For each offset, the cheapest reading of all before it, and the last piece of that reading.
  const costs: number[] = new Array(key.length + 1).fill(Infinity);
  const starts: number[] = new Array(key.length + 1).fill(0);
  const kinds: number[] = new Array(key.length + 1).fill(0);
  costs[0] = 0;
  let start = 0;

  const offer = (end: number, cost: number, kind: number): void => {
    const total = costs[start]! + cost + gapCosts[end - 1]! - gapCosts[start]!;
    if (total >= costs[end]!) return;
    costs[end] = total;
    starts[end] = start;
    kinds[end] = kind;
  };
  const offerName = (end: number, cost: number): void => offer(end, cost, UNLISTED_NAME);
  const offerNumber = (end: number, cost: number): void => offer(end, cost, NUMBER);

  while (start < key.length) {
    let node = ROOT_NODE;
    for (let end = start + 1; end <= key.length && (node = tree.child(node, key.charCodeAt(end - 1))); end++) {
      const zipf = tree.zipf(node);
      if (zipf) offer(end, FULL_COST - zipf + neighbourCost(run, start, end), node);
    }
    offerNames(run, start, characters, offerName);
    offerNumbers(run, start, offerNumber);
    const next = start + (key.codePointAt(start)! > 0xffff ? 2 : 1);
    offer(next, FULL_COST, UNLISTED_CHARACTER);
    start = next;
  }

  const pieces: Piece[] = [];
  for (let end = key.length; end > 0; end = starts[end]!) pieces.push({ start: starts[end]!, end, kind: kinds[end]! });
  return pieces.reverse();
}
