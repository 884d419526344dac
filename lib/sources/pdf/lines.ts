/** Gathers pieces into the lines of a column or cell, in whatever order the file draws them. */
import { commonest, type Placed, rowsOf } from './geometry';
import type { Piece } from './pieces';

export interface Line extends Placed {
  pieces: Piece[];
  font: string;
}

/** In ems. A narrower gap is a space, a wider one never is; between them, alignment with other lines decides. */
const SURELY_SPACE = 0.7;
const SURELY_GUTTER = 2;
const LINES_ON_A_COLUMN_EDGE = 4;
const MAX_DROP_CAPS = 8;

export function linesOf(pieces: Piece[]): Line[] {
  const fragments = drawnTogether(withDropCapsLowered(withoutOverprint(pieces))).map(lineOf);
  const starts = new Map<number, number>();
  for (const { left } of fragments) starts.set(Math.round(left * 2), (starts.get(Math.round(left * 2)) ?? 0) + 1);
  const onColumnEdge = ({ left }: Line): boolean =>
    [-1, 0, 1].reduce((sum, step) => sum + (starts.get(Math.round(left * 2) + step) ?? 0), 0) >= LINES_ON_A_COLUMN_EDGE;

  const lines: Piece[][] = [];
  for (const row of rowsOf(fragments)) {
    let last: Line | undefined;
    for (const fragment of row) {
      const gap = last ? (fragment.left - last.right) / Math.min(last.size, fragment.size) : Infinity;
      const apart = gap > SURELY_GUTTER || gap < -1 || (gap > SURELY_SPACE && onColumnEdge(fragment));
      if (apart) lines.push([]);
      for (const piece of fragment.pieces) lines.at(-1)!.push(piece);
      last = fragment;
    }
  }
  return lines.map(lineOf);
}

function lineOf(pieces: Piece[]): Line {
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
