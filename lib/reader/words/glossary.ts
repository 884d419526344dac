import { spreadsheetCsv } from '../../exchange/spreadsheet';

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

export function glossaryCsv(rows: GlossaryRow[]): string {
  return spreadsheetCsv(
    HEADINGS,
    rows.map(({ lemma, pos, rank, count, page, meaning, sentence }) => [
      lemma,
      pos,
      rank,
      count,
      page,
      meaning,
      sentence,
    ]),
  );
}
