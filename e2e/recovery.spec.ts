/** A database that will not open. */
import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { askerIn, openOwnPage } from '../scripts/browser/drive';
import { launch } from '../scripts/browser/launch';
import { expectSoundDesign } from './support/design';
import { madeUpWords, sighting, statusesOf } from './support/exchange';
import { expect, test } from './support/extension';
import { notice } from './support/overlay';
import { clickWord, expectMarks } from './support/words';

const copyIn = (page) => page.evaluate(() => chrome.storage.local.getKeys());
const press = (page, name) => page.getByRole('button', { name }).press('Enter');

/** Enough to be packed, and one loose word. */
async function saveWords(page) {
  const words = madeUpWords(600).map((lemma) => ({ language: 'en', lemma, status: 'known' }));
  await askerIn(page)('import.apply', { words, overrule: false });
  await askerIn(page)('word.set', { word: sighting('laconic'), status: 'learning' });
  await expect.poll(() => copyIn(page)).toContain('copy/words/["en","laconic"]');
  return statusesOf(askerIn(page));
}

/** Puts a database in its place whose words have another key, which no upgrade can mend. */
function spoilDatabase(page) {
  return page.evaluate(() => {
    indexedDB.deleteDatabase('wordlight');
    const request = indexedDB.open('wordlight', 1);
    request.onupgradeneeded = () => request.result.createObjectStore('words', { keyPath: 'other' });
    return new Promise((done) => (request.onsuccess = () => done(request.result.close())));
  });
}

test('nothing looks saved or can be deleted, and a repair brings every word back', async ({
  context,
  welcome,
  page,
  show,
  ask,
}) => {
  const saved = await saveWords(welcome);
  await show('<p>An abstruse word from a taciturn man.</p>');
  await expectMarks(page, ['abstruse', 'taciturn']);
  await spoilDatabase(welcome);
  await clickWord(page, 'abstruse');
  await notice(page).expectText(/“abstruse” was not saved/);
  await expectMarks(page, ['abstruse', 'taciturn']);
  await expect(ask('data.deleteAll', {})).rejects.toThrow('Nothing was deleted');

  const dashboard = await openOwnPage(context, '/dashboard.html#words/learning');
  await expect(dashboard.getByRole('main')).toContainText('second copy, which holds 601 words');
  await expectSoundDesign(dashboard);
  await press(dashboard, 'Repair…');
  await press(dashboard, 'Rebuild');
  await expect(dashboard.getByRole('rowheader')).toHaveText(['laconic']);
  expect(await statusesOf(ask)).toEqual(saved);
  await page.bringToFront();
  await clickWord(page, 'abstruse');
  await expectMarks(page, ['taciturn']);
});

test('without a second copy the damaged database is left alone', async ({ context, welcome, ask }) => {
  await saveWords(welcome);
  await spoilDatabase(welcome);
  await welcome.evaluate(() => chrome.storage.local.clear());
  for (const type of ['data.repair', 'backup.save']) await expect(ask(type, {})).rejects.toThrow('no second copy');
  expect(await welcome.evaluate(() => indexedDB.databases())).toContainEqual({ name: 'wordlight', version: 1 });
  const dashboard = await openOwnPage(context, '/dashboard.html');
  await expect(dashboard.getByRole('main')).toContainText('no second copy');
  await expect(dashboard.getByRole('main').getByRole('button')).toHaveText(['Try again']);
});

// eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern.
test('where the disk refuses any database, the copy stays and gives a whole backup', async ({}, testInfo) => {
  const profile = testInfo.outputPath('profile');
  let context = await launch({ profile });
  const saved = await saveWords(await openOwnPage(context, '/manifest.json'));
  await context.close();

  // A file where the browser wants its folder.
  const folder = `${profile}/Default/IndexedDB`;
  renameSync(folder, `${folder}-away`);
  writeFileSync(folder, '');
  context = await launch({ profile });
  const dashboard = await openOwnPage(context, '/dashboard.html#words/learning');
  const status = dashboard.getByRole('status');
  await press(dashboard, 'Repair…');
  const copy = await copyIn(dashboard);
  await press(dashboard, 'Rebuild');
  await expect(status).toContainText('could not be rebuilt');
  expect(await copyIn(dashboard)).toEqual(copy);
  await press(dashboard, 'Save the copy as a backup');
  await expect(status).toContainText('Saved as');
  const { tables } = JSON.parse(readFileSync(/Saved as (.+)\.$/.exec(await status.innerText())[1], 'utf8'));
  expect(Object.fromEntries(tables.words.map((word) => [word.lemma, word.status]))).toEqual(saved);

  rmSync(folder);
  renameSync(`${folder}-away`, folder);
  await press(dashboard, 'Try again');
  await expect(dashboard.getByRole('rowheader')).toHaveText(['laconic']);
  await context.close();
});
