import { spreadsheetCsv } from '../../exchange/spreadsheet';
import { t } from '../../i18n/messages';
import type { PartOfSpeech } from '../../language/contract';
import { partOfSpeechName } from '../../ui/wording';

export interface GlossaryRow {
  lemma: string;
  pos: PartOfSpeech;
  rank: number | null;
  count: number;
  page: number;
  meaning: string;
  sentence: string;
}

export function glossaryCsv(rows: GlossaryRow[]): string {
  return spreadsheetCsv(
    t('reader.glossary.headings').split('|'),
    rows.map(({ lemma, pos, rank, count, page, meaning, sentence }) => [
      lemma,
      partOfSpeechName(pos),
      rank,
      count,
      page,
      meaning,
      sentence,
    ]),
  );
}
