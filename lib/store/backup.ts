/** Reads all of the user's data for a backup, and merges a backup into it. */
import { type BackupTables, readBackup, writeBackup } from '../exchange/backup-file';
import { t } from '../i18n/messages';
import { readSecondCopy } from './copy-entries';
import { whyClosed } from './damage';
import { database, type WordRow } from './database';
import { primaryKeyOf } from './edit-time';
import { type Row, rowAsJson, USER_TABLES } from './tables';
import { readAllRows, readRows, unpack, WORD_TABLES, writeRows } from './word-rows';

/** In a backup every word is a row of `words`, however it is stored. */
const BACKED_UP = Object.keys(USER_TABLES).filter((table) => table !== 'wordBlocks');

/** Without the id of its edit, which means nothing on another computer. */
function portable(table: string, row: object): object {
  return table === 'words' ? { ...row, edit: undefined } : rowAsJson(table, row);
}

/** From the second copy while the database will not open, which is when a backup is needed most. */
async function tableReader(): Promise<(table: string) => object[] | Promise<object[]>> {
  if (!(await whyClosed())) return (table) => (table === 'words' ? readAllRows() : database.table(table).toArray());
  const copy = await readSecondCopy();
  if (!copy) throw new Error(t('recovery.no-copy'));
  return (table) => (table === 'words' ? unpack(copy) : copy[table]!);
}

export async function makeBackup(now = new Date()): Promise<string> {
  const read = await tableReader();
  const tables: BackupTables = {};
  for (const table of BACKED_UP) tables[table] = (await read(table)).map((row) => portable(table, row));
  return writeBackup(tables, now);
}

/** The same text for the same content, whatever the order of its fields. */
function contentOf(table: string, row: Row): string {
  return JSON.stringify(portable(table, row), (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

/** Returns `kept` itself where `arriving` adds nothing. A tie goes by content, so that every computer agrees. */
function merged(table: string, kept: Row | undefined, arriving: Row): Row {
  if (!kept) return arriving;
  const joined = USER_TABLES[table]!.merge?.(kept as never, arriving as never);
  if (joined) return contentOf(table, joined) === contentOf(table, kept) ? kept : joined;
  const arrivingWins =
    kept.editedAt === arriving.editedAt
      ? contentOf(table, arriving) > contentOf(table, kept)
      : arriving.editedAt > kept.editedAt;
  const [winner, loser] = arrivingWins ? [arriving, kept] : [kept, arriving];
  return table === 'words' ? withDetailsOf(loser as WordRow, winner as WordRow) : winner;
}

/** A newer status does not cost a word its sentence or translation, as it would not on one computer. */
function withDetailsOf(older: WordRow, newer: WordRow): WordRow {
  if (!newer.status) return newer;
  const missing = (['encounter', 'meaning'] as const).filter((field) => older[field] && !newer[field]);
  return missing.length > 0
    ? { ...newer, ...Object.fromEntries(missing.map((field) => [field, older[field]])) }
    : newer;
}

async function mergeTable(name: string, arriving: Row[]): Promise<number> {
  const table = database.table<Row>(name);
  const keys = arriving.map((row) => primaryKeyOf(table, row) as string);
  const stored = await (name === 'words' ? readRows(arriving as WordRow[]) : table.bulkGet(keys));
  const changed = new Map<string, Row>();
  for (const [index, row] of arriving.entries()) {
    const id = JSON.stringify(keys[index]);
    const winner = merged(name, changed.get(id) ?? stored[index], row);
    if (winner !== stored[index]) changed.set(id, winner);
  }
  const rows = [...changed.values()];
  await (name === 'words' ? writeRows(rows as WordRow[]) : table.bulkPut(rows));
  return rows.length;
}

/** All or nothing. Resolves to the number of rows that changed in each table. */
export async function restoreBackup(text: string): Promise<Record<string, number>> {
  const schemas = Object.fromEntries(BACKED_UP.map((table) => [table, USER_TABLES[table]!.schema]));
  const tables = await readBackup(text, schemas);
  return database.transaction('rw', [...BACKED_UP, ...WORD_TABLES], async () => {
    const changes: Record<string, number> = {};
    for (const [table, rows] of Object.entries(tables)) changes[table] = await mergeTable(table, rows as Row[]);
    return changes;
  });
}
