/** Every source becomes a table, with a guess at what its columns hold that the user can overrule. */
import { t } from '../../i18n/messages';
import type { Status } from '../../learner/status';

export const ROLES = ['word', 'status', 'language', 'sentence', 'meaning', 'date', 'title', 'url'] as const;
export type Role = (typeof ROLES)[number];
export type Columns = Partial<Record<Role, number>>;

/** As the column of words: each cell is a word. */
export const EVERY_COLUMN = -1;

export const MAX_BYTES = 30e6;
export const MAX_ROWS = 250_000;

export interface Row {
  /** From 1, as a spreadsheet would number it. */
  number: number;
  cells: string[];
}

export type SkipReason = 'title' | 'no-word' | 'not-a-word' | 'extra-cells' | 'no-status' | 'language' | 'script';

export interface Skipped {
  row: number;
  text: string;
  reason: SkipReason;
}

/** What each value of the status column means, in lower case. The empty value covers a file without that column. */
export type StatusMeanings = Map<string, Status | 'skip'>;

export interface Table {
  /** The tool that wrote it, where that can be told. */
  tool?: string;
  /** The name of a workbook's sheet. */
  sheet?: string;
  /** Empty without a header. */
  headings: string[];
  rows: Row[];
  titles: Row[];
  columns: Columns;
  statuses: StatusMeanings;
  /** The language that the tool implies. */
  language?: string;
  isHtml?: boolean;
  /** Our own export, whose words are lemmas already. */
  isOwn?: boolean;
  /** The tool took common words as known without listing them: this many, or null where the file does not say. */
  unlistedKnown?: number | null;
}

export function refuseIfTooLong(rowCount: number): void {
  if (rowCount > MAX_ROWS) throw new Error(t('import.error.too-long', { most: MAX_ROWS }));
}

export function numbered(grid: string[][], first = 1): Row[] {
  const rows = grid
    .map((cells, index) => ({ number: first + index, cells: cells.map((cell) => cell.trim()) }))
    .filter(({ cells }) => cells.some(Boolean));
  refuseIfTooLong(rows.length);
  return rows;
}

export function widthOf({ headings, rows }: Pick<Table, 'headings' | 'rows'>): number {
  return rows.reduce((width, { cells }) => Math.max(width, cells.length), headings.length);
}
