/**
 * npx tsx scripts/save-release-fixtures.ts
 *
 * Saves a database and a backup of this version, which lib/store/releases.test.ts opens in every later one.
 */
import 'fake-indexeddb/auto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serialize } from 'node:v8';
import { version } from '../package.json';
import { makeBackup } from '../lib/store/backup';
import { saveCorrection } from '../lib/store/corrections';
import { database } from '../lib/store/database';
import { savePlacement, saveReading, saveSize } from '../lib/store/models';
import { saveNote } from '../lib/store/notes';
import { savePosition } from '../lib/store/positions';
import { saveReadMark } from '../lib/store/read-marks';
import { saveGeneralSettings, saveLanguageSettings, saveSiteSwitch } from '../lib/store/settings';
import { USER_TABLES } from '../lib/store/tables';
import { saveText } from '../lib/store/texts';
import { MOST_LOOSE } from '../lib/store/word-rows';
import { saveImport, saveStatuses } from '../lib/store/words';
import { loadWritten, saveWriting } from '../lib/store/writing';
import { openLibrary, ROOT } from './packs/library';

const URL = 'https://example.org/harbor';
const { lexicon } = await (await openLibrary()).language('en');

const common = [...lexicon.lemmas()].slice(0, MOST_LOOSE + 1);
await saveImport(
  common.map((lemma) => ({ language: 'en', lemma, status: 'known' })),
  false,
);
await saveImport([{ language: 'es', lemma: 'gato', status: 'learning', meaning: 'cat', at: 1.7e12 }], false);
const encounter = { sentence: 'The keeper was a taciturn man.', url: URL, title: 'The harbor' };
await saveStatuses([
  { language: 'en', lemma: 'taciturn', status: 'learning', evidence: 'correction', encounter },
  { language: 'en', lemma: common[100]!, status: null },
  { language: 'en', lemma: 'Merkel', status: 'name' },
  { language: 'zh', lemma: '沙发', status: 'ignored' },
]);
await saveNote('en', 'taciturn', 'Like “tacit”.');
await saveCorrection({ language: 'en', kind: 'lemma', text: 'leaves', words: ['leaf'] });
await saveCorrection({ language: 'zh', kind: 'cut', text: '研究生', words: ['研究', '生'] });
await saveGeneralSettings({ markStyle: 'strong' });
await saveLanguageSettings('zh', { learning: true, target: 0.1 });
await saveSiteSwitch('example.org', false);
await savePlacement('en', [{ word: 'harbor', invented: false, known: true }]);
await saveReading(
  'en',
  new Map([
    ['gull', false],
    ['lens', true],
  ]),
);
await saveSize('en', 5200);
await saveWriting({ language: 'en', id: 'essay', title: 'An essay', runningWords: 3, words: [['keeper', 'noun', 3]] });
await loadWritten('en', lexicon);
await saveText(URL, { profile: { language: 'en', runningWords: 2, lemmas: ['gull'], counts: [2] }, skippedTokens: 0 });
await saveReadMark(URL, true);
await savePosition('fingerprint', { pageNumber: 3, left: 0, top: 120, zoom: 'page-width', rotation: 0 });
await database.table('opened').put(true, 0);

for (const table of Object.keys(USER_TABLES)) {
  if ((await database.table(table).count()) === 0) throw new Error(`Give the fixtures a row of "${table}".`);
}

/** The stores as IndexedDB has them, so that nothing of this version's code is needed to make them again. */
const stores = await Promise.all(
  database.tables.map(async (table) => {
    const store = database.backendDB().transaction(table.name).objectStore(table.name);
    const { name, keyPath, autoIncrement } = store;
    const indexes = [...store.indexNames].map((index) => {
      const { keyPath, unique, multiEntry } = store.index(index);
      return { name: index, keyPath, unique, multiEntry };
    });
    const [keys, rows] = [await table.toCollection().primaryKeys(), await table.toArray()];
    return { name, keyPath, autoIncrement, indexes, keys, rows };
  }),
);

const folder = join(ROOT, 'e2e/fixtures/releases', version);
mkdirSync(folder, { recursive: true });
// Never over a released version's files.
writeFileSync(join(folder, 'database.bin'), serialize({ version: database.backendDB().version, stores }), {
  flag: 'wx',
});
writeFileSync(join(folder, 'backup.json'), await makeBackup(), { flag: 'wx' });
