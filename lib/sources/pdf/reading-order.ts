import { type Block, isProseShaped } from './blocks';

/** More than any real layout has; they keep a contrived one from costing quadratic time. */
const MAX_DEPTH = 8;
const MAX_COLUMNS = 60;

/** Cuts the page along its white space: into columns where a gutter runs all the way, otherwise into sections. */
export function inReadingOrder(blocks: Block[], depth = 0): Block[] {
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

interface Section {
  blocks: Block[];
  columns: Span[];
  firstDrawn: number;
  lastDrawn: number;
  top: number;
  bottom: number;
  hasProse: boolean;
}

/** Horizontal bands, of which neighbours that share a gutter are one section: columns may both pause at one height. */
function sections(blocks: Block[]): Block[][] {
  const stack: Section[] = [];
  for (const band of separated(blocks, 'top', 'bottom')) {
    let section: Section = {
      blocks: band,
      columns: columnsOf(band),
      firstDrawn: band.reduce((first, block) => Math.min(first, drawnAt(block)), Infinity),
      lastDrawn: band.reduce((last, block) => Math.max(last, drawnAt(block)), 0),
      top: band[0]!.top,
      bottom: band.reduce((bottom, block) => Math.max(bottom, block.bottom), 0),
      hasProse: band.some(({ lines }) => isProseShaped(lines)),
    };
    // A column that starts low, under a picture, takes in all that stands beside the picture and was drawn later.
    for (let upper = stack.at(-1); upper && goOn(upper, section); upper = stack.at(-1)) {
      stack.pop();
      section = merged(upper, section);
      if (section.firstDrawn > (stack.at(-1)?.firstDrawn ?? 0)) break;
    }
    stack.push(section);
  }
  return stack.map((section) => section.blocks);
}

function goOn(upper: Section, lower: Section): boolean {
  const shared = columnsOf([...upper.columns, ...lower.columns]).length;
  if (shared < 2 || shared > MAX_COLUMNS) return false;
  if (lower.firstDrawn < upper.lastDrawn) return true;
  if (upper.columns.length > 1) {
    // A wide gap ends a table or a row of authors. Columns of prose go on below it, unless a new heading follows.
    const { size } = lower.blocks[0]!.lines[0]!;
    const heading = size > 1.1 * upper.blocks.at(-1)!.lines[0]!.size && lower.columns.length === 1;
    return lower.top - upper.bottom < 2 * size || (upper.hasProse && !heading);
  }
  // A centred title over a short heading leaves a gutter too.
  return lower.columns.length > 1 || (upper.hasProse && lower.hasProse);
}

function merged(upper: Section, lower: Section): Section {
  const [longer, shorter] = upper.blocks.length > lower.blocks.length ? [upper, lower] : [lower, upper];
  for (const block of shorter.blocks) longer.blocks.push(block);
  return {
    blocks: longer.blocks,
    columns: columnsOf([...upper.columns, ...lower.columns]),
    firstDrawn: Math.min(upper.firstDrawn, lower.firstDrawn),
    lastDrawn: Math.max(upper.lastDrawn, lower.lastDrawn),
    top: upper.top,
    bottom: lower.bottom,
    hasProse: upper.hasProse || lower.hasProse,
  };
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
