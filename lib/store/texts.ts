import type { Measurement } from '../analysis/measure';
import { database } from './database';

export interface TextRow {
  /** Empty when the text could not be measured. */
  language: string;
  url: string;
  measurement: Measurement;
  measuredAt: number;
}

const texts = database.table<TextRow, [language: string, url: string]>('texts');

export function loadTexts(): Promise<TextRow[]> {
  return texts.toArray();
}

/** A failure never replaces a profile: the text may have been measured in a tab, behind a login. */
export function saveText(url: string, measurement: Measurement): Promise<void> {
  return database.transaction('rw', texts, async () => {
    const language = 'profile' in measurement ? measurement.profile.language : '';
    const earlier = await texts.where({ url }).primaryKeys();
    if (!language && earlier.some(([measuredIn]) => measuredIn)) return;
    await texts.bulkDelete(earlier);
    await texts.put({ language, url, measurement, measuredAt: Date.now() });
  });
}

export async function hasProfile(url: string): Promise<boolean> {
  return (await texts.where({ url }).primaryKeys()).some(([language]) => language);
}

export async function keepOnlyTexts(urls: Set<string>): Promise<void> {
  const keys = await texts.toCollection().primaryKeys();
  await texts.bulkDelete(keys.filter(([, url]) => !urls.has(url)));
}
