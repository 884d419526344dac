/** Keeps a second copy of the user's tables in `storage.local`, which the browser holds in other files than IndexedDB. */
import { type DBCore, type DBCoreMutateRequest, Dexie } from 'dexie';
import PQueue from 'p-queue';
import { browser } from 'wxt/browser';
import { t } from '../i18n/messages';
import { type Entry, keyOf, PREFIX, readSecondCopy, storedKeys } from './copy-entries';
import { whyClosed } from './damage';
import { database, type EditRow } from './database';
import { loadDevice, saveDevice, storePrivately } from './device';
import { rowAsJson, USER_TABLES } from './tables';
import { rebuildBuckets } from './word-rows';

/** Short reads, so that a click's write never waits long behind one. */
const PAGE_SIZE = 1000;

const queue = new PQueue({ concurrency: 1 });
let restoring = false;

async function lastNumber(): Promise<number> {
  return (await browser.storage.local.get({ copyNumber: 0 })).copyNumber as number;
}

async function copyTable(table: string): Promise<void> {
  const put: object[] = [];
  for (let after: unknown = Dexie.minKey; ;) {
    const page = await database.table(table).where(':id').above(after).limit(PAGE_SIZE).toArray();
    put.push(...page.map((row) => rowAsJson(table, row)));
    if (page.length < PAGE_SIZE) break;
    after = keyOf(table, page.at(-1));
  }
  const [key, number] = [`${PREFIX}${table}/all`, (await lastNumber()) + 1];
  await storePrivately({ [key]: JSON.stringify({ number, put } satisfies Entry), copyNumber: number });
  await browser.storage.local.remove((await storedKeys(table)).filter((other) => other !== key));
}

type Write = DBCoreMutateRequest & { table: string };

/** The writes of one transaction go in one call, which the browser stores whole or not at all. */
async function copyWrites(writes: Write[]): Promise<void> {
  // Forgetting old or private edits changes nothing that the user said.
  if (writes.every(({ table }) => table === 'edits')) return;
  let number = await lastNumber();
  let changes = 1;
  const entries: Record<string, string> = {};
  const ranged = new Set<string>();
  for (const write of writes) {
    const { table } = write;
    if (table === 'edits') {
      if (write.type === 'add') changes = (write.values[0] as EditRow).changes.length;
      continue;
    }
    if (write.type === 'deleteRange') {
      ranged.add(table);
      continue;
    }
    const put = write.type === 'delete' ? undefined : write.values.map((row) => rowAsJson(table, row));
    const keys = put?.map((row) => keyOf(table, row)) ?? write.keys!;
    const entry: Entry = put ? { number: ++number, put } : { number: ++number, deleted: keys };
    // A single row replaces its own last entry, so that a removed text does not linger here.
    entries[`${PREFIX}${table}/${keys.length === 1 ? JSON.stringify(keys[0]) : number}`] = JSON.stringify(entry);
  }
  await storePrivately({ ...entries, copyNumber: number, edits: (await loadDevice()).edits + changes });
  for (const table of ranged) await copyTable(table);
}

/** Notes each write to what the user said, and copies it once its transaction is on disk and has been answered. */
function watchWrites(core: DBCore): Partial<DBCore> {
  const pending = new WeakMap<object, Write[]>();
  function note(write: Write): void {
    const transaction = write.trans as IDBTransaction;
    if (!pending.has(transaction)) {
      const copy = (): unknown => queue.add(() => copyWrites(pending.get(transaction)!));
      pending.set(transaction, []);
      transaction.addEventListener('complete', () => setTimeout(copy));
    }
    pending.get(transaction)!.push(write);
  }
  return {
    table(name) {
      const table = core.table(name);
      // An edit's own row is not copied. It tells how many words changed, for the reminder to back up.
      if (USER_TABLES[name]?.kind !== 'said' && name !== 'edits') return table;
      return {
        ...table,
        mutate(request) {
          if (!restoring) note({ ...request, table: name });
          return table.mutate(request);
        },
      };
    },
  };
}

/** `opening` is the database before Dexie lets anyone else at it. Resolves to whether anything came back. */
async function restoreIfLost(opening: Dexie): Promise<boolean> {
  if (await opening.table('opened').get(0)) return false;
  const copy = await readSecondCopy();
  if (copy) await saveDevice({ restoredAt: Date.now() });
  restoring = true;
  await opening
    .transaction('rw', [...Object.keys(USER_TABLES), 'statusBuckets', 'opened'], async () => {
      for (const [table, rows] of Object.entries(copy ?? {})) await opening.table(table).bulkPut(rows);
      await rebuildBuckets();
      await opening.table('opened').put(true, 0);
    })
    .finally(() => (restoring = false));
  return !!copy;
}

/** Call it before the database is first used. */
export function keepSecondCopy(onRestored: () => void): void {
  database.use({ stack: 'dbcore', name: 'second-copy', create: watchWrites });
  database.on('ready', async (opening) => (await restoreIfLost(opening)) && void setTimeout(onRestored), true);
}

/** Copies every table afresh, which also makes good a write that a killed browser did not get to copy. */
export async function renewSecondCopy(): Promise<void> {
  await queue.addAll(Object.keys(USER_TABLES).map((table) => () => copyTable(table)));
}

/** Replaces a database that will not open with a new one, which fills itself from the copy. The copy is only read. */
export async function repairDatabase(): Promise<void> {
  await queue.add(async () => {
    if (!(await whyClosed())) return;
    // The damaged files are then all that is left, and a later start may yet open them.
    if (!(await readSecondCopy())) throw new Error(t('recovery.no-copy'));
    await database.delete({ disableAutoOpen: false });
    await database.open();
  });
}

/** The copy goes first, or it would bring the database back. */
export async function deleteEverything(): Promise<void> {
  // Someone who cannot see their words may delete them in the hope of a repair, and the copy is then the last.
  if (await whyClosed()) throw new Error(t('recovery.repair-first'));
  await queue.add(async () => {
    await browser.storage.local.clear();
    await database.delete({ disableAutoOpen: false });
    queue.clear();
  });
}
