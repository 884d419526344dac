import Papa from 'papaparse';

export interface GlossaryRow {
  lemma: string;
  pos: string;
  rank: number | null;
  count: number;
  page: number;
  meaning: string;
  sentence: string;
}

const HEADINGS = ['Word', 'Part of speech', 'Frequency rank', 'Count', 'First page', 'Meaning', 'Sentence'];

/**
 * Where a spreadsheet could start a cell with a formula. In much of Europe it cuts a CSV file at semicolons, whatever
 * the quotes say, so a cell can also start in the middle of ours.
 */
const FORMULA_START = /(?<=^|[;,])(?=[\s"]*[=+\-@＝＋－＠])/g;

function asText(cell: string): string {
  return cell.replace(/[\s\p{Cc}]+/gu, ' ').replace(FORMULA_START, "'");
}

/** CSV with the byte order mark by which Excel knows UTF-8. */
export function glossaryCsv(rows: GlossaryRow[]): string {
  const data = rows.map(({ lemma, pos, rank, count, page, meaning, sentence }) => [
    asText(lemma),
    pos,
    rank,
    count,
    page,
    asText(meaning),
    asText(sentence),
  ]);
  return Papa.BYTE_ORDER_MARK + Papa.unparse({ fields: HEADINGS, data });
}
