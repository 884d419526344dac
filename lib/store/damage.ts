/** A database that will not open, and what could be saved of it. */
import { Dexie } from 'dexie';
import { t } from '../i18n/messages';
import { readSecondCopy } from './copy-entries';
import { database } from './database';
import { unpack } from './word-rows';

export interface Damage {
  /** In the browser's words. */
  cause: string;
  /** Null where there is no second copy that can be read. */
  copiedWords: number | null;
}

/** Tries again, which Dexie does not do by itself after a failure. Resolves to nothing if the database is open. */
export function whyClosed(): Promise<string | undefined> {
  return database.open().then(
    () => undefined,
    (error: Error) => error.message || error.name,
  );
}

export async function findDamage(): Promise<Damage | null> {
  const cause = await whyClosed();
  if (!cause) return null;
  const copy = await readSecondCopy().catch(() => undefined);
  return { cause, copiedWords: copy ? unpack(copy).filter(({ status }) => status).length : null };
}

/** Says where to repair it, in place of Dexie's own error for a database that would not open. */
export function explainIfClosed(error: unknown): unknown {
  const isClosed = error instanceof Dexie.DexieError && database.hasFailed();
  return isClosed ? new Error(t('recovery.closed'), { cause: error }) : error;
}
