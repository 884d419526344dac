import 'fake-indexeddb/auto';
import { beforeEach, expect, test } from 'vitest';
import { database } from './database';
import { MOST_LOOSE, readAllRows } from './word-rows';
import { loadStatuses, loadWords, saveImport, saveStatuses, undoEdit } from './words';

const word = (lemma, status, more) => ({ language: 'en', lemma, status, ...more });
const statuses = async () => Object.fromEntries(await loadStatuses('en'));

beforeEach(() => Promise.all(database.tables.map((table) => table.clear())));

test("an import replaces the user's own edit or removal only with a later row, or when told to", async () => {
  await saveStatuses([
    word('undated', 'learning'),
    word('older', 'learning'),
    word('later', 'learning'),
    word('removed', null),
  ]);
  const list = [
    word('undated', 'known'),
    word('older', 'known', { at: 5 }),
    word('later', 'known', { at: Date.now() + 1000 }),
    word('removed', 'known'),
  ];
  await saveImport(list, false);
  expect(await statuses()).toEqual({ undated: 'learning', older: 'learning', later: 'known' });
  await saveImport(list, true);
  expect(Object.values(await statuses())).toEqual(['known', 'known', 'known', 'known']);
});

test('a later import updates an earlier one, but not a word that the user has touched since', async () => {
  await saveImport([word('gull', 'learning', { meaning: 'a bird' }), word('tern', 'learning')], false);
  await saveStatuses([word('gull', 'ignored')]);
  await saveImport([word('gull', 'known'), word('tern', 'known')], false);
  expect(await loadWords('en', ['gull', 'tern'])).toMatchObject([
    { status: 'ignored', meaning: 'a bird' },
    { status: 'known' },
  ]);
});

test.each([3, MOST_LOOSE * 2])('an import of %i words is undone as a whole, and can be made again', async (count) => {
  const list = Array.from({ length: count }, (_, index) => word(`w${index}`, 'known'));
  await saveStatuses([word('w0', 'learning', { evidence: 'correction' })]);
  const { edit } = await saveImport(list, true);
  expect(await loadWords('en', ['w0'])).toMatchObject([{ status: 'known' }]);
  await saveStatuses([word('w1', 'ignored')]);

  await undoEdit(edit, false);
  expect(await statuses()).toEqual({ w0: 'learning', w1: 'ignored' });
  expect(await database.words.get(['en', 'w0'])).toMatchObject({ evidence: 'correction' });

  const before = await readAllRows();
  const again = await saveImport(list, false);
  expect(again.saved).toHaveLength(count - 2);
  await undoEdit(again.edit, true);
  expect(new Set(await readAllRows())).toEqual(new Set(before));
});

test('an undone import leaves removals only if a backup may hold it', async () => {
  const undoAfter = async (backedUpAt) =>
    undoEdit((await saveImport([word('gull', 'known')], false)).edit, false, backedUpAt);
  await undoAfter(0);
  expect(await readAllRows()).toEqual([]);
  await undoAfter(Date.now() + 1000);
  expect(await readAllRows()).toMatchObject([{ lemma: 'gull', status: null }]);
});

test('importing a list again corrects its meanings, and adds its sentences', async () => {
  const encounter = { sentence: 'A gull flew by.', url: '', title: '' };
  await saveImport([word('gull', 'known', { meaning: 'noun' }), word('tern', 'known')], false);
  const list = [word('gull', 'known', { meaning: 'Möwe' }), word('tern', 'known', { encounter })];
  expect((await saveImport(list, false)).saved).toHaveLength(2);
  expect(await loadWords('en', ['gull', 'tern'])).toMatchObject([{ meaning: 'Möwe' }, { encounter }]);
  expect((await saveImport(list, false)).saved).toEqual([]);
});

test("a word's row does not tell that it was edited in a private window, and the edit can be undone", async () => {
  const edit = await saveStatuses([word('gull', 'known')], true);
  expect(JSON.stringify(await readAllRows())).not.toContain('private');
  expect(await undoEdit(edit, false)).toHaveLength(1);
});
