import type { Measurement } from '../analysis/measure';
import { database, type TextRow } from './database';

export function loadTexts(): Promise<TextRow[]> {
  return database.texts.toArray();
}

/** A failure never replaces a profile: the text may have been measured in a tab, behind a login. */
export function saveText(url: string, measurement: Measurement): Promise<void> {
  return database.transaction('rw', database.texts, async () => {
    const language = 'profile' in measurement ? measurement.profile.language : '';
    const earlier = await database.texts.where({ url }).primaryKeys();
    if (!language && earlier.some(([measuredIn]) => measuredIn)) return;
    await database.texts.bulkDelete(earlier);
    await database.texts.put({ language, url, measurement, measuredAt: Date.now() });
  });
}

export async function hasProfile(url: string): Promise<boolean> {
  return (await database.texts.where({ url }).primaryKeys()).some(([language]) => language);
}

export async function keepOnlyTexts(urls: Set<string>): Promise<void> {
  const keys = await database.texts.toCollection().primaryKeys();
  await database.texts.bulkDelete(keys.filter(([, url]) => !urls.has(url)));
}
