import { unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { t } from '../../i18n/messages';
import type { NamedLanguage } from './headings';
import type { Table } from './table';
import { tableOfGrid } from './tools';

const MAX_UNPACKED_BYTES = 150e6;

/** Goes by the archive's directory, and unpacks nothing. */
function refuseUnlessWorkbook(bytes: Uint8Array): void {
  const names: string[] = [];
  let size = 0;
  unzipSync(bytes, { filter: ({ name, originalSize }) => (names.push(name), (size += originalSize), false) });
  if (names.some((name) => name.startsWith('collection.anki'))) {
    throw new Error(t('import.error.anki-package'));
  }
  if (names.includes('index.json')) throw new Error(t('import.error.dictionary'));
  if (!names.includes('xl/workbook.xml')) throw new Error(t('import.error.not-workbook'));
  if (size > MAX_UNPACKED_BYTES) throw new Error(t('import.error.unpacks', { most: MAX_UNPACKED_BYTES / 1e6 }));
}

/** One table for each sheet that has rows, the likeliest first. */
export async function readSheets(buffer: ArrayBuffer, languages: NamedLanguage[]): Promise<Table[]> {
  let sheets;
  try {
    refuseUnlessWorkbook(new Uint8Array(buffer));
    sheets = await readWorkbook(buffer);
  } catch (cause) {
    throw new Error(t('import.error.archive', { cause: (cause as Error).message }), { cause });
  }
  const textOf = (cell: unknown): string => (cell instanceof Date ? cell.toJSON() : String(cell ?? '')) ?? '';
  return sheets
    .map(({ sheet, data }) => ({
      ...tableOfGrid(
        data.map((row) => row.map(textOf)),
        languages,
      ),
      sheet,
    }))
    .filter(({ rows }) => rows.length > 0)
    .sort((a, b) => Math.sign(b.headings.length) - Math.sign(a.headings.length) || b.rows.length - a.rows.length);
}
