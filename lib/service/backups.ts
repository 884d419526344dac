/** Writes backups into the downloads folder, on request and daily. */
import { t } from '../i18n/messages';
import { downloadFile } from '../platform/downloads';
import type { BackupState } from '../platform/messages/exchange';
import { causeOf } from '../platform/send';
import { makeBackup } from '../store/backup';
import { loadDevice, saveDevice } from '../store/device';

const DAY_MS = 86_400_000;
/** A reminder is due after this many edits, unless the last backup is more recent than this. */
const REMINDER = { edits: 100, afterMs: 14 * DAY_MS };
const FOLDER = 'Wordlight backups';

export async function backupState(): Promise<BackupState> {
  const { edits, editsAtBackup, backedUpAt, backupFailure, automaticBackups, restoredAt } = await loadDevice();
  const editsSince = edits - editsAtBackup;
  const due = editsSince >= REMINDER.edits && Date.now() - (backedUpAt ?? 0) > REMINDER.afterMs;
  return { backedUpAt, backupFailure, automaticBackups, restoredAt, editsSince, due };
}

async function write(name: string, conflictAction: 'uniquify' | 'overwrite'): Promise<string> {
  const { edits } = await loadDevice();
  const file = new Blob([await makeBackup()], { type: 'application/json' });
  const item = await downloadFile(file, `${FOLDER}/${name}`, conflictAction);
  if (item?.state !== 'complete')
    throw new Error(t('browser.not-downloaded', { cause: item?.error ?? 'USER_CANCELED' }));
  await saveDevice({ backedUpAt: Date.now(), editsAtBackup: edits, backupFailure: null });
  return item.filename;
}

export function saveBackup(): Promise<string> {
  return write(`wordlight-${new Date().toISOString().slice(0, 10)}.json`, 'uniquify');
}

/** One file for each day of the week, so the folder never holds more than seven from one installation. */
async function saveAutomaticBackup(): Promise<void> {
  const installation = (await loadDevice()).installation ?? crypto.randomUUID().slice(0, 6);
  await saveDevice({ installation });
  const weekday = new Date().toLocaleDateString('en', { weekday: 'long' }).toLowerCase();
  await write(`wordlight-${installation}-${weekday}.json`, 'overwrite');
}

export async function setAutomaticBackups(on: boolean): Promise<void> {
  if (on) await saveAutomaticBackup();
  await saveDevice({ automaticBackups: on, backupFailure: null });
}

export async function backUpIfChanged(): Promise<void> {
  const { automaticBackups, editsSince } = await backupState();
  if (!automaticBackups || editsSince === 0) return;
  await saveAutomaticBackup().catch((error) => saveDevice({ backupFailure: causeOf(error) }));
}
