/** Which edits are forgotten. They serve only to undo: backups and merging go by the words' own rows. */
import { database } from './database';

/** Begins the id of an edit from a private window, which is kept for its Undo only and is no part of the history. */
export const PRIVATE = 'private-';
const KEPT = { newest: 1000, ms: 90 * 86_400_000 };

export async function forgetPrivateEdits(): Promise<void> {
  await database.edits.where('id').startsWith(PRIVATE).delete();
}

/** Forgets each edit that is both old and followed by many others. Its words stay as they are. */
export async function forgetOldEdits(now = Date.now()): Promise<void> {
  const times = (await database.edits.orderBy('editedAt').keys()) as number[];
  const keptFrom = Math.min(times.at(-KEPT.newest) ?? 0, now - KEPT.ms);
  await database.edits.where('editedAt').below(keptFrom).delete();
}
