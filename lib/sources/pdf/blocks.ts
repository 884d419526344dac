/** Stacks lines into blocks: stretches of one column in one size of type, with no gap in them. */
import { commonest, widthOf } from './geometry';
import type { TextLine } from './line-text';

export interface Block {
  lines: TextLine[];
  left: number;
  right: number;
  top: number;
  bottom: number;
}

const STRIPS = 200;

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
    const stacked = upper && below.get(upper) === line && goesUnder(upper, line, maxPitch);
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
  return blocks;
}

/** Several lines, and wider than a table's cells mostly are. */
export function isProseShaped(lines: TextLine[]): boolean {
  return lines.length > 1 && widthOf(lines[0]!) > 13 * lines[0]!.size;
}

function goesUnder(upper: TextLine, lower: TextLine, maxPitch: number): boolean {
  // The two halves of a word make up for a wider gap or another size.
  const oneWord = upper.text.endsWith('-') && /^\p{Ll}/u.test(lower.text);
  const close = lower.baseline - upper.baseline < (maxPitch + (oneWord ? 0.7 : 0)) * lower.size;
  return close && Math.abs(upper.size - lower.size) < (oneWord ? 0.15 : 0.07) * upper.size;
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
