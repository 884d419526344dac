import { Dexie, type Table } from 'dexie';
import { database } from './database';
import type { Row } from './tables';

/** Later than every row that it replaces, even if the clock was set back or another computer's runs ahead. */
export function timeAfter(rows: (Row | undefined)[]): number {
  return rows.reduce((time, row) => Math.max(time, (row?.editedAt ?? 0) + 1), Date.now());
}

export function primaryKeyOf(table: Pick<Table, 'schema'>, row: object): unknown {
  return Dexie.getByKeyPath(row, table.schema.primKey.keyPath!);
}

/** Saves the rows with a time that wins over those that they replace. */
export async function putEdited<Stored extends Row, Key>(
  table: Table<Stored, Key>,
  rows: Omit<Stored, 'editedAt'>[],
): Promise<void> {
  await database.transaction('rw', [table.name], async () => {
    const editedAt = timeAfter(await table.bulkGet(rows.map((row) => primaryKeyOf(table, row) as Key)));
    await table.bulkPut(rows.map((row) => ({ ...row, editedAt }) as Stored));
  });
}
