/** What belongs to this browser alone. It is in `storage.local`, so it outlasts the database and is in no backup. */
import { browser } from 'wxt/browser';

export interface AnkiSettings {
  port: number;
  key: string;
  /** By language. */
  decks: Record<string, string>;
}

export interface DeviceState {
  /** How many changes the user has made in all, and had when the last backup was written. */
  edits: number;
  editsAtBackup: number;
  backedUpAt: number | null;
  /** Why the last automatic backup failed. */
  backupFailure: string | null;
  automaticBackups: boolean;
  /** Part of each automatic backup's name, so that a new installation never writes over an old one's. */
  installation: string | null;
  /** When the database was restored from the second copy, until the user has seen that. */
  restoredAt: number | null;
  anki: AnkiSettings;
}

const DEFAULTS: DeviceState = {
  edits: 0,
  editsAtBackup: 0,
  backedUpAt: null,
  backupFailure: null,
  automaticBackups: false,
  installation: null,
  restoredAt: null,
  anki: { port: 8765, key: '', decks: {} },
};

let closed: Promise<void> | undefined;

/**
 * Content scripts can read `storage.local` unless it is closed to them, so every write goes through here. Firefox
 * cannot close it. There a site would still have to take over its own process to get in, as ours never reads it.
 */
export async function storePrivately(items: object): Promise<void> {
  if (!import.meta.env.FIREFOX)
    await (closed ??= chrome.storage.local.setAccessLevel({ accessLevel: 'TRUSTED_CONTEXTS' }));
  await browser.storage.local.set(items);
}

export function loadDevice(): Promise<DeviceState> {
  return browser.storage.local.get<DeviceState>(DEFAULTS);
}

export const saveDevice: (changes: Partial<DeviceState>) => Promise<void> = storePrivately;
