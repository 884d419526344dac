import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { makeBackup, restoreBackup } from './backup';
import { database } from './database';
import { loadEvidence, setEvidenceAside } from './models';
import { loadSiteSwitch, saveLanguageSettings, saveSiteSwitch } from './settings';
import { OTHER_TABLES, USER_TABLES } from './tables';
import { MOST_LOOSE } from './word-rows';
import { loadStatuses, saveImport, saveStatuses, undoEdit } from './words';

const empty = () => Promise.all(database.tables.map((table) => table.clear()));
const fileOf = (tables, more = {}) => JSON.stringify({ format: 'wordlight-backup', version: 1, tables, ...more });
const word = (lemma, status, editedAt) => ({ language: 'en', lemma, status, editedAt });
const content = async () => JSON.parse(await makeBackup()).tables;

beforeEach(empty);

test('every table is listed as user data or as one that can be left out', () => {
  const listed = [...Object.keys(USER_TABLES), ...Object.keys(OTHER_TABLES)];
  expect(listed.sort()).toEqual(database.tables.map(({ name }) => name).sort());
});

test('two computers that exchange backups in either order end up the same, with the newest of each word', async () => {
  // Few times, so that ties are common.
  const editedAt = fc.integer({ min: 1, max: 4 });
  const lemma = fc.constantFrom('a', 'b', '__proto__', '学');
  const language = fc.constant('en');
  const rows = (fields, key) =>
    fc.uniqueArray(fc.record({ ...fields, editedAt }, { noNullPrototype: true }), { selector: (row) => row[key] });
  const read = fc.uniqueArray(fc.tuple(lemma, fc.constantFrom(1, -1, 2, -2)), { selector: ([one]) => one });
  const computer = fc.record({
    words: rows({ language, lemma, status: fc.constantFrom('known', 'learning', null) }, 'lemma'),
    settings: rows({ scope: fc.constant('site:example.org'), name: fc.constant('on'), value: fc.boolean() }, 'name'),
    readings: rows({ language, words: read }, 'language'),
  });
  async function after(...backups) {
    await empty();
    for (const backup of backups) await restoreBackup(backup);
    return makeBackup(new Date(0));
  }

  const property = fc.asyncProperty(computer, computer, async (one, other) => {
    const [a, b] = [fileOf(one), fileOf(other)];
    const onA = await after(a, b);
    expect(await after(b, a)).toBe(onA);
    expect(await after(b, onA)).toBe(onA);
    expect(Object.values(await restoreBackup(onA)).filter(Boolean)).toEqual([]);

    const { words, readings } = JSON.parse(onA).tables;
    for (const given of [...one.words, ...other.words]) {
      expect(words.find((kept) => kept.lemma === given.lemma).editedAt).toBeGreaterThanOrEqual(given.editedAt);
    }
    const lemmasRead = (all) => new Set(all.flatMap((row) => row.words.map(([read]) => read)));
    expect(lemmasRead(readings)).toEqual(lemmasRead([...one.readings, ...other.readings]));
    expect(await loadStatuses('en')).toEqual(
      new Map(words.filter((row) => row.status).map((row) => [row.lemma, row.status])),
    );
  });
  await fc.assert(property, { seed: 10, numRuns: 60 });
});

test('newer edits and removals survive an older backup, whether rows are loose or packed', async () => {
  const many = Array.from({ length: MOST_LOOSE + 1 }, (_, index) => word(`w${index}`, 'known', 1));
  await restoreBackup(fileOf({ words: many }));
  expect(await database.words.count()).toBe(0);
  const older = await makeBackup();
  await saveStatuses([word('w1', 'learning'), word('w2', null)]);
  await undoEdit(await saveStatuses([word('w3', 'ignored')]), false);

  expect((await restoreBackup(older)).words).toBe(0);
  const statuses = await loadStatuses('en');
  expect([statuses.size, statuses.get('w1'), statuses.get('w2'), statuses.get('w3')]).toEqual([
    500,
    'learning',
    undefined,
    'known',
  ]);
  expect((await content()).words).toHaveLength(501);
});

test('an edit wins over the restored row that it replaced, even from a clock that runs ahead', async () => {
  const editedAt = Date.now() + 1e7;
  const settings = [{ scope: 'site:example.org', name: 'on', value: false, editedAt }];
  const backup = fileOf({ words: [word('gull', 'known', editedAt)], settings });
  await restoreBackup(backup);
  await saveStatuses([word('gull', 'learning')]);
  await saveSiteSwitch('example.org', true);
  await restoreBackup(backup);
  expect([(await loadStatuses('en')).get('gull'), await loadSiteSwitch('example.org')]).toEqual(['learning', true]);
});

test('a backup with empty or missing collections is taken and changes nothing', async () => {
  await saveStatuses([word('gull', 'known')]);
  const before = await content();
  expect(await restoreBackup(fileOf({ words: [], settings: [] }))).toEqual({ words: 0, settings: 0 });
  expect(await content()).toEqual(before);
});

test('a damaged or newer backup changes nothing and says why', async () => {
  await saveStatuses([word('gull', 'known')]);
  const good = await makeBackup();
  await empty();
  const words = [word('gull', 'known', 1)];
  for (const [file, cause] of [
    [good.slice(0, -20), /cut short/],
    [good.replace('gull', 'gulp'), /changed since it was written/],
    [fileOf({ words }, { version: 2 }), /newer Wordlight/],
    [fileOf({ words: [...words, word('tern', 'liked', 1)] }), /row 2 of “words” is bad \(status/],
    [fileOf({ words, settings: [{ scope: '', name: 'markStyle', value: 7, editedAt: 1 }] }), /row 1 of “settings”/],
    [fileOf({ words, stickers: [] }), /“stickers”/],
    ['null', /not a Wordlight backup/],
  ]) {
    await expect(restoreBackup(file)).rejects.toThrow(cause);
  }
  expect((await content()).words).toEqual([]);
});

const encounter = { sentence: 'A gull flew by.', url: 'https://example.org/', title: 'Birds' };

test('what is done on a new computer before a restore costs the backup nothing', async () => {
  await saveLanguageSettings('en', { level: 'b2' });
  await saveImport([{ language: 'en', lemma: 'gull', status: 'known' }], false);
  await undoEdit(await saveStatuses([{ language: 'en', lemma: 'tern', status: 'known' }]), false, 0);
  await restoreBackup(fileOf({ words: [word('gull', 'learning', 1e12), word('tern', 'learning', 1e12)] }));
  expect(Object.fromEntries(await loadStatuses('en'))).toEqual({ gull: 'learning', tern: 'learning' });
});

test('choosing a level sets aside the evidence that is there, and not that of a backup restored later', async () => {
  const counted = async () => (await loadEvidence('en', () => false)).map(({ lemma }) => lemma);
  const chooseLevel = () => new Promise((later) => setTimeout(later, 5)).then(() => setEvidenceAside('en'));
  await saveStatuses([{ language: 'en', lemma: 'tern', status: 'known', evidence: 'correction' }]);
  await chooseLevel();
  await restoreBackup(fileOf({ words: [{ ...word('gull', 'known', 1e12), evidence: 'correction' }] }));
  expect(await counted()).toEqual(['gull']);
  await chooseLevel();
  expect(await counted()).toEqual([]);
});

test("restoring one's own backup changes nothing, so an import can still be undone", async () => {
  const { sentence, title, url } = encounter;
  const gull = { language: 'en', lemma: 'gull', status: 'known', encounter: { sentence, title, url } };
  const { edit } = await saveImport([gull], false);
  expect(await restoreBackup(await makeBackup())).toMatchObject({ words: 0 });
  expect(await undoEdit(edit, false)).toHaveLength(1);
});

test('a newer status keeps the older sentence in either order, and a removal takes it away', async () => {
  const files = [{ ...word('gull', 'learning', 1), encounter }, word('gull', 'known', 2)].map((row) =>
    fileOf({ words: [row] }),
  );
  for (const order of [files, files.toReversed()]) {
    await empty();
    for (const file of order) await restoreBackup(file);
    expect((await content()).words).toEqual([{ ...word('gull', 'known', 2), encounter }]);
  }
  await saveStatuses([{ language: 'en', lemma: 'gull', status: null }]);
  expect(await makeBackup()).not.toContain('example.org');
});
