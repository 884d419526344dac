import 'fake-indexeddb/auto';
import { beforeEach, expect, test, vi } from 'vitest';
import { database } from './database';
import { forgetTexts, keepOnlyTexts, loadPool, saveText } from './texts';

const measured = (lemmas, runningWords = 100) => ({
  profile: { language: 'en', runningWords, lemmas, counts: lemmas.map(() => 1) },
});
const visit = { at: 1, version: '1' };

async function afterRestart(url) {
  forgetTexts();
  const { texts, termLists } = await loadPool(['en']);
  return texts.has(url) ? termLists.get('en').unpack(texts.get(url)).lemmas.sort() : undefined;
}

beforeEach(async () => {
  await Promise.all(database.tables.map((table) => table.clear()));
  forgetTexts();
});

test('texts outlast a restart, and the removal of others, across pages of terms', async () => {
  const many = Array.from({ length: 9000 }, (_, at) => `word${at}`);
  await Promise.all([saveText('long', measured(many)), saveText('short', measured(['word8999', 'go\twent']))]);
  expect(await afterRestart('long')).toEqual(many.toSorted());
  await keepOnlyTexts(new Set(['short']));
  forgetTexts();
  await saveText('later', measured(['new', 'go\twent']));
  expect(await afterRestart('long')).toBeUndefined();
  expect(await afterRestart('short')).toEqual(['go\twent', 'word8999']);
  expect(await afterRestart('later')).toEqual(['go\twent', 'new']);
});

test('neither a failure nor a fetched teaser replaces what was seen in a tab', async () => {
  await saveText('text', measured(['whole'], 1000), visit);
  await saveText('text', { problem: { kind: 'login' } });
  await saveText('text', measured(['teaser'], 100));
  expect(await afterRestart('text')).toEqual(['whole']);
  await saveText('text', measured(['revised'], 900));
  expect(await afterRestart('text')).toEqual(['revised']);
});

test('a write that fails is reported, and does not spoil the next', async () => {
  vi.spyOn(database, 'transaction').mockRejectedValueOnce(new Error('The disk is full'));
  await expect(saveText('lost', measured(['one']))).rejects.toThrow('The disk is full');
  await saveText('kept', measured(['one']));
  expect(await afterRestart('kept')).toEqual(['one']);
});
