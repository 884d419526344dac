/** Running heads, footers, page numbers and stamps. */
import { rowsOf } from './geometry';
import type { TextLine } from './line-text';
import type { Sheet } from './pieces';

/** As shares of the page's height, from its edge: where running heads may be, and where text hardly ever is. */
const MARGIN = 0.17;
const OUTER_MARGIN = 0.075;
const STAMP_MARGIN = 0.11;
const MAX_ROWS = 6;
/** A row of more lines than this is a table's. */
const MAX_CELLS = 8;
const PAGE_NUMBER =
  /^[-–—·|\s]*(?:(?:page|seite|página|第)\s*)?(?:\p{Nd}[\p{Nd} ]{0,6}|[ivx]{1,6})(?:\s*(?:\/|of|sur|von|de)\s*\d+|\s*页)?[-–—·|\s]*$/iu;
const IMPRINT = /©|\bdoi\b|\bcopyright\b|\bdownloaded from\b|\bissn\b|\bpage \d+ of \d|\bvol(?:ume|\.) ?\d/i;

export interface Margins {
  /** Known for what they are from this page alone. */
  certain: Set<TextLine>;
  /** All that is in the margins. What is not certain is a running head only if another page repeats it. */
  possible: Set<TextLine>;
}

export function marginsOf(lines: TextLine[], { height }: Sheet, bodySize: number): Margins {
  const margins: Margins = { certain: new Set(), possible: new Set() };
  const rows = rowsOf(lines);
  for (const edge of [0, height]) {
    const inward = edge ? rows.toReversed() : rows;
    const depthOf = (row?: TextLine[]): number => (row ? Math.abs(row[0]!.baseline - edge) : Infinity);
    let groupStart = 0;
    for (const [index, row] of inward.slice(0, MAX_ROWS).entries()) {
      if (depthOf(row) > MARGIN * height || row.length > MAX_CELLS) break;
      const outer = depthOf(row) < OUTER_MARGIN * height;
      if (outer || index === 0) for (const line of row) margins.possible.add(line);
      // Only what a gap sets apart from the rest of the page is plainly outside its text.
      if (depthOf(inward[index + 1]) - depthOf(row) < 1.65 * Math.min(bodySize, row[0]!.size)) continue;
      const group = inward.slice(groupStart, index + 1);
      for (const line of group.flat()) margins.possible.add(line);
      if (outer || (groupStart === 0 && index < 3)) {
        for (const line of furnitureIn(group, outer, bodySize)) margins.certain.add(line);
      }
      groupStart = index + 1;
    }
  }
  return margins;
}

function furnitureIn(rows: TextLine[][], outer: boolean, bodySize: number): TextLine[] {
  const lines = rows.flat();
  const small = lines.every(({ size }) => size < 0.95 * bodySize);
  if ((small || outer) && lines.some(({ printed }) => IMPRINT.test(printed))) return lines;
  // A footnote is small too, but is a sentence.
  if (small && outer && !lines.some(({ printed }) => /[.。]$/.test(printed))) return lines;
  return rows
    .filter((row) => hasPageNumber(row, outer) && (outer || row.every(({ size }) => size < 1.1 * bodySize)))
    .flat();
}

function hasPageNumber(row: TextLine[], outer: boolean): boolean {
  // A heading's or a footnote's number stands close before its text.
  const labels = (line: TextLine): boolean =>
    row.some(({ left, size }) => left > line.left && left - line.right < 3 * size);
  return (outer || row.length <= 3) && row.some((line) => PAGE_NUMBER.test(line.printed) && (outer || !labels(line)));
}

/** Whether two lines of different pages have the same words at the same height. Their numbers may differ. */
export function repeats(line: TextLine, other: TextLine): boolean {
  const wordsOf = ({ printed }: TextLine): string => printed.replace(/\P{L}/gu, '');
  return Math.abs(line.baseline - other.baseline) < line.size / 2 && wordsOf(line) === wordsOf(other);
}

/** Whether a line that runs across the page's text stands outside it, as a repository's or a library's stamp does. */
export function isStamp({ baseline }: TextLine, { height }: Sheet): boolean {
  return Math.min(baseline, height - baseline) < STAMP_MARGIN * height;
}
