/** Gathers pieces into the lines of a column or cell, in whatever order the file draws them. */
import { commonest, type Placed, rowsOf, sameSize } from './geometry';
import type { Piece } from './pieces';

export interface Line extends Placed {
  pieces: Piece[];
  font: string;
}

/** In ems. A narrower gap is a space, a wider one a gutter or a hole; between them, alignment with other lines decides. */
const SURELY_SPACE = 0.7;
const SURELY_GUTTER = 1.3;
const LINES_ON_A_COLUMN_EDGE = 4;
const MAX_DROP_CAPS = 8;

export function linesOf(pieces: Piece[]): Line[] {
  const fragments = drawnTogether(withDropCapsLowered(withoutOverprint(pieces))).map(lineOf);
  const startsColumn = alignedAt(fragments, 'left');
  const endsColumn = alignedAt(fragments, 'right');

  const lines: Piece[][] = [];
  const rows = rowsOf(fragments);
  const longLines = rows.map((row) => row.filter(({ left, right, size }) => right - left > 12 * size).slice(0, 8));
  for (const [index, row] of rows.entries()) {
    const nearby = longLines.slice(Math.max(0, index - 2), index + 3).flat();
    let last: Line | undefined;
    for (const fragment of row) {
      const gap = last ? (fragment.left - last.right) / Math.min(last.size, fragment.size) : Infinity;
      const gutter = gap > SURELY_GUTTER || (gap > SURELY_SPACE && (startsColumn(fragment) || endsColumn(last!)));
      const hole = gutter && last && !startsColumn(fragment) && nearby.some((line) => bridges(line, last!, fragment));
      if ((gutter && !hole) || gap < -1) lines.push([]);
      for (const piece of fragment.pieces) lines.at(-1)!.push(piece);
      last = fragment;
    }
  }
  return lines.map(lineOf);
}

/** A picture or a formula leaves a hole in one line, which the line above or below runs across. */
function bridges(line: Line, before: Line, after: Line): boolean {
  const close = Math.abs(line.baseline - after.baseline) < 1.5 * line.size;
  return close && sameSize(line, after) && line.left < before.right && line.right > after.left;
}

/** Tells whether a line's edge is shared by enough others, to about a point, to be a column's. */
function alignedAt(lines: Line[], edge: 'left' | 'right'): (line: Line) => boolean {
  const binOf = (line: Line): number => Math.round(line[edge] * 2);
  const bins = new Map<number, number>();
  for (const line of lines) bins.set(binOf(line), (bins.get(binOf(line)) ?? 0) + 1);
  // Where every word stands apart, a few of them line up by chance.
  const enough = LINES_ON_A_COLUMN_EDGE + Math.min(4, Math.floor(lines.length / 100));
  return (line) => [-1, 0, 1].reduce((sum, step) => sum + (bins.get(binOf(line) + step) ?? 0), 0) >= enough;
}

function lineOf(pieces: Piece[]): Line {
  if (pieces.length === 1) {
    const { size, font, baseline, left, right } = pieces[0]!;
    return { pieces, size, font, baseline, left, right };
  }
  const weight = (piece: Piece): number => piece.text.length;
  const size = commonest(pieces, (piece) => piece.size, weight)!;
  const typical = pieces.filter((piece) => piece.size === size);
  return {
    pieces,
    size,
    font: commonest(typical, (piece) => piece.font, weight)!,
    baseline: commonest(typical, (piece) => piece.baseline, weight)!,
    left: pieces[0]!.left,
    right: pieces.reduce((right, piece) => Math.max(right, piece.right), -Infinity),
  };
}

/** Drawing order is what ties superscripts and accents, which leave the baseline, to their line. */
function drawnTogether(pieces: Piece[]): Piece[][] {
  const groups: Piece[][] = [];
  let anchor: Piece | undefined;
  let right = 0;
  for (const piece of pieces) {
    const em = Math.max(piece.size, anchor?.size ?? 0);
    const gap = (piece.left - right) / em;
    if (anchor && gap > -1.2 && gap < SURELY_SPACE && Math.abs(piece.baseline - anchor.baseline) < 0.62 * em) {
      groups.at(-1)!.push(piece);
      right = Math.max(right, piece.right);
      if (piece.size > 0.9 * anchor.size) anchor = piece;
    } else {
      groups.push([piece]);
      anchor = piece;
      right = piece.right;
    }
  }
  return groups;
}

/** Bold and shadows are often faked by drawing the same text again, slightly shifted. */
function withoutOverprint(pieces: Piece[]): Piece[] {
  const lastDrawn = new Map<string, Piece>();
  return pieces.filter((piece) => {
    const twin = lastDrawn.get(piece.text);
    lastDrawn.set(piece.text, piece);
    return !twin || Math.hypot(twin.left - piece.left, twin.baseline - piece.baseline) > 0.12 * piece.size;
  });
}

/** Makes a large initial an ordinary first letter of the topmost line beside it. */
function withDropCapsLowered(pieces: Piece[]): Piece[] {
  const bodySize =
    commonest(
      pieces,
      ({ size }) => size,
      ({ text }) => text.length,
    ) ?? 0;
  const caps = pieces.filter(({ text, size }) => size > 1.8 * bodySize && /^["“‘«]?\p{Lu}$/u.test(text));
  let result = pieces;
  for (const cap of caps.slice(0, MAX_DROP_CAPS)) {
    const beside = result.filter(
      ({ left, baseline, size }) =>
        cap.size > 1.7 * size &&
        Math.abs(left - cap.right) < 1.2 * size &&
        baseline > cap.baseline - 0.8 * cap.size &&
        baseline < cap.baseline + size / 2,
    );
    const first = rowsOf(beside)[0]?.[0];
    if (!first) continue;
    const lowered = { ...cap, baseline: first.baseline, size: first.size, right: first.left };
    const rest = { ...first, spaceAfterItem: undefined };
    result = result.flatMap((piece) => (piece === cap ? [] : piece === first ? [lowered, rest] : [piece]));
  }
  return result;
}
