import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { database } from './database';
import { forgetOldEdits } from './history';
import { loadStatuses, saveStatuses, undoEdit } from './words';

const DAY = 86_400_000;
const edits = (count, editedAt) =>
  Array.from({ length: count }, (_, n) => ({ id: `${editedAt}+${n}`, editedAt: editedAt + n, changes: [] }));

test('an edit is forgotten only when it is old and a thousand follow it, and its word stays', async () => {
  const first = await saveStatuses([{ language: 'en', lemma: 'gull', status: 'known' }]);
  const now = Date.now();
  await database.edits.bulkAdd(edits(999, now + DAY));
  await forgetOldEdits(now + 400 * DAY);
  expect(await database.edits.count()).toBe(1000);

  await database.edits.bulkAdd(edits(50, now + 2 * DAY));
  await forgetOldEdits(now + 89 * DAY);
  expect(await database.edits.count()).toBe(1050);

  await forgetOldEdits(now + 400 * DAY);
  expect(await database.edits.count()).toBe(1000);
  expect(await undoEdit(first, false)).toEqual([]);
  expect(await loadStatuses('en')).toEqual(new Map([['gull', 'known']]));
});
