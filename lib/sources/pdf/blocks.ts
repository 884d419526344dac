/** Stacks lines into blocks, and puts the blocks in reading order. */
import { commonest } from './geometry';
import type { TextLine } from './line-text';

export interface Block {
  lines: TextLine[];
  left: number;
  right: number;
  top: number;
  bottom: number;
}

const STRIPS = 200;
/** Deeper than any real layout nests; it keeps a contrived one from costing quadratic time. */
const MAX_DEPTH = 8;

export function blocksOf(lines: TextLine[], pageWidth: number): Block[] {
  const downward = lines.toSorted((a, b) => a.baseline - b.baseline);
  const above = nearestBefore(downward, pageWidth);
  const below = nearestBefore(downward.toReversed(), pageWidth);
  const pitchOf = (line: TextLine): number => (line.baseline - (above.get(line)?.baseline ?? -Infinity)) / line.size;
  // Manuscripts are double-spaced.
  const spaced = downward.filter((line) => pitchOf(line) < 3);
  const usualPitch =
    commonest(
      spaced,
      (line) => Math.round(pitchOf(line) * 10) / 10,
      ({ text }) => text.length,
    ) ?? 0;
  const maxPitch = Math.max(1.55, usualPitch * 1.2);

  const blocks: Block[] = [];
  const blockOf = new Map<TextLine, Block>();
  for (const line of downward) {
    const upper = above.get(line);
    const stacked = upper && below.get(upper) === line && pitchOf(line) < maxPitch && alike(upper, line);
    let block = stacked && blockOf.get(upper);
    if (!block) {
      block = { lines: [], left: line.left, right: line.right, top: line.baseline - 0.7 * line.size, bottom: 0 };
      blocks.push(block);
    }
    block.lines.push(line);
    block.left = Math.min(block.left, line.left);
    block.right = Math.max(block.right, line.right);
    block.bottom = line.baseline;
    blockOf.set(line, block);
  }
  return inReadingOrder(blocks, 0);
}

function alike(upper: TextLine, lower: TextLine): boolean {
  const hyphenated = upper.text.endsWith('-');
  return Math.abs(upper.size - lower.size) < (hyphenated ? 0.25 : 0.07) * upper.size;
}

/** For each line, the closest earlier one that it overlaps sideways, unless two side by side are equally close. */
function nearestBefore(lines: TextLine[], pageWidth: number): Map<TextLine, TextLine> {
  const nearest = new Map<TextLine, TextLine>();
  const lastInStrip = new Array<TextLine | undefined>(STRIPS + 1).fill(undefined);
  const stripAt = (x: number): number => Math.min(STRIPS, Math.max(0, Math.floor((x / pageWidth) * STRIPS)));
  for (const line of lines) {
    let best: TextLine | undefined;
    let bestDistance = Infinity;
    let tied = false;
    for (let strip = stripAt(line.left), last = stripAt(line.right); strip <= last; strip++) {
      const other = lastInStrip[strip];
      lastInStrip[strip] = line;
      if (!other || other === best) continue;
      const distance = Math.abs(line.baseline - other.baseline);
      if (distance < 0.6 * line.size) continue;
      if (Math.abs(distance - bestDistance) < 0.3 * line.size) tied = true;
      else if (distance < bestDistance) [best, bestDistance, tied] = [other, distance, false];
    }
    if (best && !tied) nearest.set(line, best);
  }
  return nearest;
}

/** Cuts the page along its white space: into columns where a gutter runs all the way, otherwise into sections. */
function inReadingOrder(blocks: Block[], depth: number): Block[] {
  if (blocks.length < 2) return blocks;
  let parts = sections(blocks);
  if (parts.length === 1) parts = separated(blocks, 'left', 'right');
  if (parts.length === 1 || depth === MAX_DEPTH) return blocks.toSorted((a, b) => drawnAt(a) - drawnAt(b));
  return parts.flatMap((part) => inReadingOrder(part, depth + 1));
}

function drawnAt(block: Block): number {
  return block.lines[0]!.item;
}

interface Span {
  left: number;
  right: number;
}

/** Horizontal bands, of which neighbours that share a gutter are one section: columns may both pause at one height. */
function sections(blocks: Block[]): Block[][] {
  const result: Block[][] = [];
  let columns: Span[] = [];
  let bottom = 0;
  let lastDrawn = 0;
  for (const band of separated(blocks, 'top', 'bottom')) {
    const shared = columnsOf([...columns, ...band]);
    // Columns that are finished, both on the page and in the file, before a wide gap do not go on below it.
    const finished =
      columns.length > 1 &&
      band[0]!.top - bottom > 2 * band[0]!.lines[0]!.size &&
      band.every((block) => drawnAt(block) > lastDrawn);
    if (result.length && shared.length > 1 && shared.length < STRIPS && !finished) {
      columns = shared;
    } else {
      result.push([]);
      columns = columnsOf(band);
      lastDrawn = 0;
    }
    for (const block of band) {
      result.at(-1)!.push(block);
      bottom = Math.max(bottom, block.bottom);
      lastDrawn = Math.max(lastDrawn, drawnAt(block));
    }
  }
  return result;
}

function columnsOf(spans: Span[]): Span[] {
  return separated(spans, 'left', 'right').map((column) => ({
    left: column[0]!.left,
    right: column.reduce((right, span) => Math.max(right, span.right), -Infinity),
  }));
}

/** Groups, in order along one axis, with clear space between them. */
function separated<Key extends string, Item extends Record<Key, number>>(items: Item[], from: Key, to: Key): Item[][] {
  const groups: Item[][] = [];
  let reach = -Infinity;
  for (const item of items.toSorted((a, b) => a[from] - b[from])) {
    if (!groups.length || item[from] > reach) groups.push([]);
    groups.at(-1)!.push(item);
    reach = Math.max(reach, item[to]);
  }
  return groups;
}
