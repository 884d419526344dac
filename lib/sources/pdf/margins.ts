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
  /** Running heads only if another page repeats them. */
  possible: Set<TextLine>;
}

export function marginsOf(lines: TextLine[], { height }: Sheet, bodySize: number): Margins {
  const margins: Margins = { certain: new Set(), possible: new Set() };
  const rows = rowsOf(lines);
  for (const edge of [0, height]) {
    const inward = edge ? rows.toReversed() : rows;
    const depthOf = (row?: TextLine[]): number => (row ? Math.abs(row[0]!.baseline - edge) : Infinity);
    let group: TextLine[] = [];
    for (const [index, row] of inward.slice(0, MAX_ROWS).entries()) {
      if (depthOf(row) > MARGIN * height) break;
      if (row.length > MAX_CELLS) break;
      group = group.concat(row);
      const outer = depthOf(row) < OUTER_MARGIN * height;
      if (outer) for (const line of row) margins.possible.add(line);
      // Only what a gap sets apart from the rest of the page can be outside its text.
      if (depthOf(inward[index + 1]) - depthOf(row) < 1.65 * Math.min(bodySize, row[0]!.size)) continue;
      const outermost = group.length === inward.slice(0, index + 1).flat().length;
      const certain = (outer || (outermost && index < 3)) && isFurniture(group, outer, bodySize);
      for (const line of group) margins[certain ? 'certain' : 'possible'].add(line);
      group = [];
    }
  }
  return margins;
}

function isFurniture(group: TextLine[], outer: boolean, bodySize: number): boolean {
  if (group.length > 6 && !outer) return false;
  if (group.some((line) => IMPRINT.test(line.printed))) return true;
  const numbered = group.some(
    (line) =>
      PAGE_NUMBER.test(line.printed) &&
      // A heading's or a footnote's number stands close before its text.
      (outer || !group.some(({ left, size }) => left > line.left && left - line.right < 3 * size)),
  );
  const modest = group.every((line) => line.size < 1.1 * bodySize);
  const small = group.every((line) => line.size < 0.95 * bodySize && !/[.。]$/.test(line.printed));
  return (numbered && (modest || outer)) || (outer && small);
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
