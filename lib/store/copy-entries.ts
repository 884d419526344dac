/** The second copy is a set of numbered entries, each a whole table or one write to it, to be replayed in order. */
import * as v from 'valibot';
import { browser } from 'wxt/browser';
import { database } from './database';
import { primaryKeyOf } from './edit-time';
import { USER_TABLES } from './tables';

export interface Entry {
  number: number;
  put?: object[];
  deleted?: unknown[];
}

export const PREFIX = 'copy/';

export const keyOf = (table: string, row: object): unknown => primaryKeyOf(database.table(table), row);

export async function storedKeys(table: string): Promise<string[]> {
  return (await chrome.storage.local.getKeys()).filter((key) => key.startsWith(`${PREFIX}${table}/`));
}

async function replay(table: string): Promise<object[]> {
  const stored = (await browser.storage.local.get(await storedKeys(table))) as Record<string, string>;
  const entries = Object.entries(stored).map(([key, json]) => ({ key, ...(JSON.parse(json) as Entry) }));
  const rows = new Map<string, object>();
  for (const { key, put = [], deleted = [] } of entries.sort((a, b) => a.number - b.number)) {
    if (key.endsWith('/all')) rows.clear();
    for (const row of put) rows.set(JSON.stringify(keyOf(table, row)), row);
    for (const primaryKey of deleted) rows.delete(JSON.stringify(primaryKey));
  }
  const { schema, toJson } = USER_TABLES[table]!;
  return toJson ? [...rows.values()].map((row) => v.parse(schema, row)) : [...rows.values()];
}

/** The rows of each table as the database stores them, or nothing if the copy holds none. */
export async function readSecondCopy(): Promise<Record<string, object[]> | undefined> {
  const tables = await Promise.all(
    Object.keys(USER_TABLES).map(async (table) => [table, await replay(table)] as const),
  );
  return tables.some(([, rows]) => rows.length > 0) ? Object.fromEntries(tables) : undefined;
}
