/** The dashboard's page for imports and backups. */
import { join } from 'node:path';
import { openOwnPage } from '../../scripts/browser/drive';

export const fixture = (path) => join(import.meta.dirname, '../fixtures', path);

export async function openExchange(context) {
  const page = await openOwnPage(context, '/dashboard.html#data');
  const panel = (name) => page.getByRole('region', { name, exact: true });
  return {
    page,
    panel,
    press: (name) => page.getByRole('button', { name }).click(),
    choose: (label, option) => page.getByLabel(label, { exact: true }).selectOption({ label: option }),
    /** Takes a path, or a name and the content. */
    give: (name, content) =>
      panel('Import')
        .locator('input[type=file]')
        .setInputFiles(content === undefined ? name : { name, mimeType: 'text/plain', buffer: Buffer.from(content) }),
  };
}

export function sighting(lemma, sentence = `A ${lemma} word.`) {
  const start = Math.max(0, sentence.indexOf(lemma));
  const source = { url: 'https://example.org/story', title: 'A story' };
  return { language: 'en', lemma, pos: 'adjective', sentence, start, end: start + lemma.length, source };
}

export async function statusesOf(ask, language = 'en') {
  const statuses = {};
  for (const status of ['known', 'learning', 'ignored', 'name']) {
    for (const lemma of await ask('export.lemmas', { language, statuses: [status] })) statuses[lemma] = status;
  }
  return statuses;
}

/** Different strings of letters, none of them an inflection of another. */
export function madeUpWords(count) {
  const letters = (index) => [...index.toString(5).padStart(8, '0')].map((digit) => 'bakot'[digit]).join('');
  return Array.from({ length: count }, (_, index) => `z${letters(index)}q`);
}
