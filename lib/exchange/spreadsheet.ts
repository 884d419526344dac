/** CSV that a spreadsheet opens as text. */
import Papa from 'papaparse';

/**
 * Where a spreadsheet could start a cell with a formula. In much of Europe it cuts a CSV file at semicolons, whatever
 * the quotes say, so a cell can also start in the middle of ours.
 */
const FORMULA_START = /(?<=^|[;,])(?=[\s"]*[=+\-@＝＋－＠])/g;
const GUARD = /(?<=^|[;,])'(?=[\s"]*[=+\-@＝＋－＠])/g;

export function asText(cell: string): string {
  const line = cell.replace(/[\s\p{Cc}]+/gu, ' ');
  return /[=+\-@＝＋－＠]/.test(line) ? line.replace(FORMULA_START, "'") : line;
}

export function withoutFormulaGuards(cell: string): string {
  return cell.replace(GUARD, '');
}

/** With the byte-order mark by which Excel knows UTF-8. */
export function spreadsheetCsv(fields: string[], rows: (string | number | null)[][]): string {
  const data = rows.map((row) => row.map((cell) => (typeof cell === 'string' ? asText(cell) : cell)));
  return Papa.BYTE_ORDER_MARK + Papa.unparse({ fields, data });
}
