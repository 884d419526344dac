/** Turns pdf.js's text items upright, whichever way the page or the text is rotated. */
import type { TextContent } from 'pdfjs-dist/types/src/display/api';
import type { Placed } from './geometry';

/** One text item that shows something. */
export interface Piece extends Placed {
  item: number;
  text: string;
  font: string;
  monospace: boolean;
  /** The item that pdf.js saw a space after, directly before this one. */
  spaceAfterItem?: number;
  endsInSubscript?: boolean;
}

/** The text of a page that runs in one direction. */
export interface Sheet {
  pieces: Piece[];
  width: number;
  height: number;
}

/** In quarter turns. A skewed scan stays within it; a diagonal watermark does not. */
const MAX_SKEW = 0.12;
const MIN_SIZE = 2;

/** `view` is the page's box. The direction that holds most of the text comes first. */
export function sheetsOf({ items, styles }: TextContent, view: number[]): Sheet[] {
  const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = view;
  const [width, height] = [x1 - x0, y1 - y0];
  const sheets = [0, 1, 2, 3].map((turn) => ({
    pieces: [] as Piece[],
    width: turn % 2 ? height : width,
    height: turn % 2 ? width : height,
    characters: 0,
  }));
  let item = -1;
  let previous: Piece | undefined;
  let previousY = 0;
  let spaced = false;
  for (const entry of items) {
    if (!('str' in entry)) continue;
    item++;
    if (!entry.str.trim()) {
      spaced ||= entry.str !== '';
      // pdf.js leaves a subscript in its item if only the matrix shrinks it. The space after it has its size.
      if (entry.str && previous?.item === item - 1 && entry.transform[5] < previousY - 0.5) {
        previous.endsInSubscript = sizeOf(entry.transform) < 0.8 * previous.size && sizeOf(entry.transform) >= MIN_SIZE;
      }
      continue;
    }
    const [a, b, , , e, f] = entry.transform;
    const style = styles[entry.fontName];
    const angle = Math.atan2(b, a) / (Math.PI / 2) - (style?.vertical ? 1 : 0);
    const turn = (Math.round(angle) + 4) % 4;
    const size = sizeOf(entry.transform);
    const sheet = sheets[turn];
    if (!sheet || Math.abs(angle - Math.round(angle)) > MAX_SKEW) continue;
    const [x, y] = [e - x0, f - y0];
    const left = [x, y, width - x, height - y][turn]!;
    const length = style?.vertical ? entry.height : entry.width;
    previous = {
      item,
      text: entry.str,
      font: entry.fontName,
      monospace: style?.fontFamily === 'monospace',
      left,
      right: left + length,
      baseline: [height - y, x, y, width - x][turn]!,
      // Some bitmap fonts state no usable size; letters are about half an em wide.
      size: size >= MIN_SIZE ? size : Math.max(0.1, Math.round(length / entry.str.length) * 2),
      spaceAfterItem: spaced ? previous?.item : undefined,
    };
    previousY = f;
    spaced = false;
    sheet.pieces.push(previous);
    sheet.characters += entry.str.length;
  }
  return sheets.filter((sheet) => sheet.characters).sort((a, b) => b.characters - a.characters);
}

/** Measured across the line, so that slanting a font does not enlarge it. */
function sizeOf([a = 0, b = 0, c = 0, d = 0]: number[]): number {
  return Math.abs(a * d - b * c) / Math.hypot(a, b);
}
