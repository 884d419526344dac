/** Tells what a file is from its content, and reads it. The heavy readers load on first use. */
import { t } from '../../i18n/messages';
import { BACKUP_FORMAT, MAX_BACKUP_BYTES } from '../backup-file';
import type { NamedLanguage } from './headings';
import { MAX_BYTES, type Table } from './table';
import { tableOfGrid, tableOfText } from './tools';
import { readWordHunter } from './word-hunter';

export interface ReadOptions {
  languages: NamedLanguage[];
  /** For text that is neither UTF-8 nor marked as UTF-16, once the user has said what it is. */
  encoding?: string;
  /** Where SQLite's WebAssembly is. Node finds it alone. */
  wasmUrl?: string;
}

export class EncodingError extends Error {}

const OTHER_FILES = [
  [/^ÐÏ/, 'old-office'],
  [/^%PDF-/, 'pdf'],
  [/^StarDict's dict/, 'dictionary'],
  [/^(ï»¿)?\s*(<[!?a-z]|\{\\rtf)[^\t]*$/i, 'formatted'],
] as const;

function decode(buffer: ArrayBuffer, opening: string, chosen = 'utf-8'): string {
  const encoding = opening.startsWith('ÿþ') ? 'utf-16le' : opening.startsWith('þÿ') ? 'utf-16be' : chosen;
  if (encoding === chosen && /[\0-\b]/.test(opening)) {
    throw new Error(t('import.error.not-text'));
  }
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(buffer);
  } catch (cause) {
    throw new EncodingError(t('import.error.encoding', { encoding: encoding.toUpperCase() }), { cause });
  }
}

function readJson(text: string, languages: NamedLanguage[]): Table[] | 'backup' {
  let json;
  try {
    json = JSON.parse(text);
  } catch (cause) {
    throw new Error(t('import.error.bad-json', { fault: (cause as Error).message }), { cause });
  }
  if (json.format === BACKUP_FORMAT) return 'backup';
  const isList = Array.isArray(json) && json.every((word) => typeof word === 'string');
  const table = isList
    ? tableOfGrid(
        json.map((word: string) => [word]),
        languages,
      )
    : readWordHunter(json);
  if (!table) throw new Error(t('import.error.other-json'));
  return [table];
}

async function readTables(file: File, opening: string, options: ReadOptions): Promise<Table[] | 'backup'> {
  const { languages, encoding, wasmUrl } = options;
  const buffer = await file.arrayBuffer();
  if (opening.startsWith('PK\x03\x04')) return (await import('./workbook')).readSheets(buffer, languages);
  if (opening.startsWith('SQLite format 3')) {
    return [await (await import('./kindle')).readKindle(new Uint8Array(buffer), wasmUrl)];
  }
  const other = OTHER_FILES.find(([signature]) => signature.test(opening));
  if (other) throw new Error(t(`import.error.${other[1]}`));
  // Text copied from a chat may still have its code fence.
  const text = decode(buffer, opening, encoding).replace(/^```\w*(?=\r|$)/gm, '');
  return /^(\s*(\/\/|#).*\n)?\s*(\{\s*["}]|\[\s*["{])/.test(text)
    ? readJson(text, languages)
    : [tableOfText(text, file.name, languages)];
}

/** Resolves to at least one table with rows, or says that the file is a backup. */
export async function readFile(file: File, options: ReadOptions): Promise<Table[] | 'backup'> {
  const opening = String.fromCharCode(...new Uint8Array(await file.slice(0, 1000).arrayBuffer()));
  const isBackup = opening.includes(`"${BACKUP_FORMAT}"`);
  const limit = isBackup ? MAX_BACKUP_BYTES : MAX_BYTES;
  if (file.size > limit) throw new Error(t('import.error.too-large', { most: limit / 1e6 }));
  const tables = isBackup ? 'backup' : await readTables(file, opening, options);
  if (tables !== 'backup' && !tables[0]?.rows.length) throw new Error(t('import.error.empty'));
  return tables;
}
