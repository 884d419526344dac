import 'fake-indexeddb/auto';
import { readdirSync, readFileSync } from 'node:fs';
import { deserialize } from 'node:v8';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { version } from '../../package.json';
import { makeBackup, restoreBackup } from './backup';
import { database } from './database';
import { loadEvidence } from './models';
import { loadNote } from './notes';
import { loadGeneralSettings } from './settings';
import { loadStatuses, loadWords } from './words';

const FOLDER = 'e2e/fixtures/releases';
const releases = readdirSync(FOLDER);

/** Makes the database with IndexedDB alone, as that release left it. */
function install(saved) {
  const request = indexedDB.open(database.name, saved.version);
  request.onupgradeneeded = () => {
    for (const { name, keyPath, autoIncrement, indexes, keys, rows } of saved.stores) {
      const store = request.result.createObjectStore(name, { keyPath, autoIncrement });
      for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
      rows.forEach((row, at) => store.put(row, keyPath ? undefined : keys[at]));
    }
  };
  return new Promise((done) => (request.onsuccess = () => done(request.result.close())));
}

vi.stubGlobal('navigator', { language: 'en' });
beforeEach(() => database.delete({ disableAutoOpen: false }));

test('this version has its fixtures', () => expect(releases).toContain(version));

describe.each(releases)('what version %s stored', (release) => {
  const backup = readFileSync(`${FOLDER}/${release}/backup.json`, 'utf8');

  async function expectWhole() {
    const { tables } = JSON.parse(await makeBackup());
    for (const [table, rows] of Object.entries(JSON.parse(backup).tables)) {
      expect(new Set(tables[table]), table).toEqual(new Set(rows));
    }
    expect((await loadStatuses('en')).size).toBe(502);
    expect(await loadWords('en', ['taciturn'])).toMatchObject([
      { status: 'learning', encounter: { title: 'The harbor' } },
    ]);
    expect(await loadNote('en', 'taciturn')).toBe('Like “tacit”.');
    expect((await loadGeneralSettings()).markStyle).toBe('strong');
    const evidence = await loadEvidence('en', () => false);
    expect(evidence.map(({ lemma }) => lemma).sort()).toEqual(['gull', 'harbor', 'lens', 'taciturn']);
  }

  test('opens whole from its database', async () => {
    await install(deserialize(readFileSync(`${FOLDER}/${release}/database.bin`)));
    await expectWhole();
  });

  test('opens whole from its backup', async () => {
    await restoreBackup(backup);
    await expectWhole();
  });
});
