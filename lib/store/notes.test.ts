import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { loadNote, saveNote } from './notes';
import { saveImport } from './words';

test('an imported translation stands in for a note, and can be removed like one', async () => {
  await saveImport([{ language: 'en', lemma: 'gull', status: 'known', meaning: 'Möwe' }], false);
  expect(await loadNote('en', 'gull')).toBe('Möwe');
  await saveNote('en', 'gull', '');
  expect(await loadNote('en', 'gull')).toBe('');
});
