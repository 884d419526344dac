import { readFileSync } from 'node:fs';
import { askerIn, openOwnPage, openPopup } from '../scripts/browser/drive';
import { launch, workerOf } from '../scripts/browser/launch';
import { madeUpWords, openExchange, sighting, statusesOf } from './support/exchange';
import { expect, test } from './support/extension';
import { paper } from './support/reader';
import { expectMarks } from './support/words';

test('delete everything backs up and really deletes, and the file brings it back', async ({
  context,
  ask,
  stored,
  page,
  show,
}) => {
  await ask('word.set', { word: sighting('garden'), status: 'learning' });
  await ask('word.set', { word: sighting('abstruse'), status: 'known' });
  await ask('settings.setGeneral', { markStyle: 'strong' });
  await show('<p>An abstruse word from a taciturn man in the garden.</p>');
  const { page: dashboard, panel, press, give } = await openExchange(context);

  await press('Delete everything…');
  await press('Cancel');
  expect(await stored()).toHaveLength(2);
  await press('Delete everything…');
  await press('Back up, then delete');
  await expect(panel('Backup')).toContainText('Everything was deleted');
  const [, path] = /Saved as (\S+)\. /.exec(await panel('Backup').innerText());
  const backup = readFileSync(path, 'utf8');
  expect(await statusesOf(ask)).toEqual({});
  expect([await stored(), await stored('edits'), await stored('settings')]).toEqual([[], [], []]);
  const traces = await dashboard.evaluate(async () => [
    await chrome.storage.local.get(),
    await chrome.downloads.search({}),
  ]);
  expect(traces).toEqual([{}, []]);

  await give('backup.json', backup.slice(0, -30));
  await expect(panel('Import')).toContainText(/damaged: it is cut short.*Nothing was changed/);
  await give('backup.json', backup.replace('"version": 1', '"version": 99'));
  await expect(panel('Import')).toContainText('A newer Wordlight wrote this backup');
  expect(await stored()).toEqual([]);

  await give('backup.json', backup);
  await expect(panel('Import')).toContainText('Restored 2 words');
  expect((await ask('settings.get', {})).general.markStyle).toBe('strong');
  expect(await stored()).toMatchObject([{ lemma: 'abstruse' }, { encounter: { sentence: 'A garden word.' } }]);
  await give('backup.json', backup);
  await expect(panel('Import')).toContainText('Nothing changed');
  await page.bringToFront();
  await expectMarks(page, ['taciturn']);
});

test('many edits bring a reminder, and automatic backups follow each day of changes', async ({
  context,
  ask,
  page,
  show,
}) => {
  const state = () => ask('backup.state', {});
  expect((await state()).due).toBe(false);
  const words = madeUpWords(120).map((lemma) => ({ language: 'en', lemma, status: 'known' }));
  await ask('import.apply', { words, overrule: false });
  await expect.poll(state).toMatchObject({ due: true });
  await show('<p>A page.</p>');
  await expect((await openPopup(page)).getByText('120 changes are in no backup')).toBeVisible();

  const { page: dashboard } = await openExchange(context);
  await dashboard.getByRole('switch', { name: 'Back up my words automatically' }).check();
  await expect.poll(state).toMatchObject({ automaticBackups: true, due: false, editsSince: 0 });
  await ask('word.set', { word: sighting('abstruse'), status: 'known' });
  await expect.poll(state).toMatchObject({ editsSince: 1 });
  const worker = await workerOf(context);
  expect(await worker.evaluate(() => chrome.alarms.get('daily-copies'))).toMatchObject({ periodInMinutes: 1440 });
  await worker.evaluate(() => chrome.alarms.create('daily-copies', { when: Date.now() }));
  await expect.poll(state).toMatchObject({ editsSince: 0, backupFailure: null });

  // A closed window tidies the history, which is no change to the words.
  await worker.evaluate(async () => chrome.windows.remove((await chrome.windows.create({})).id));
  await ask('word.set', { word: sighting('taciturn'), status: 'known' });
  const copied = () => worker.evaluate(() => chrome.storage.local.getKeys());
  await expect.poll(copied).toContain('copy/words/["en","taciturn"]');
  expect(await state()).toMatchObject({ editsSince: 1 });
});

test('a content script can read neither the second copy nor a backup', async ({ context, ask, page, show }) => {
  await ask('word.set', { word: sighting('abstruse'), status: 'known' });
  await expect.poll(() => ask('backup.state', {})).toMatchObject({ editsSince: 1 });
  await show('<p>A page.</p>');
  const answers = await (
    await workerOf(context)
  ).evaluate(async (url) => {
    const [tab] = await chrome.tabs.query({ url });
    const func = () => {
      const ask = (type, body) => chrome.runtime.sendMessage({ to: 'background', type, body });
      const attempts = [
        () => chrome.storage.local.get(),
        () => ask('backup.save', {}),
        () => ask('export.lemmas', { language: 'en', statuses: ['known'] }),
      ];
      return Promise.all(attempts.map((attempt) => Promise.try(attempt).catch((error) => error.message)));
    };
    return (await chrome.scripting.executeScript({ target: { tabId: tab.id }, func }))[0].result;
  }, page.url());
  expect(answers).toEqual([/not allowed/, /may not send/, /may not send/].map((cause) => expect.stringMatching(cause)));
});

test('a backup holds no saved PDF, says so, and restores all else in another browser', async ({ context, ask }) => {
  const reader = await openOwnPage(context, '/reader.html');
  const [chooser] = await Promise.all([reader.waitForEvent('filechooser'), reader.getByText('Choose a PDF').click()]);
  await chooser.setFiles({ name: 'local.pdf', mimeType: 'application/pdf', buffer: Buffer.from(await paper()) });
  await reader.getByRole('button', { name: 'More' }).click();
  await reader.getByText('Save to the reading list').click();
  await reader.waitForURL(/saved=/);
  const source = { url: reader.url(), title: 'local.pdf' };
  await ask('word.set', { word: { ...sighting('abstruse'), source }, status: 'learning' });
  await reader.close();
  await expect((await openExchange(context)).panel('Backup')).toContainText(/leaves out .* PDFs that you saved/);
  const backup = readFileSync(await ask('backup.save', {}), 'utf8');

  const elsewhere = await launch();
  const { page, panel, give } = await openExchange(elsewhere);
  await give('backup.json', backup);
  await expect(panel('Import')).toContainText('Restored 1 word');
  const again = readFileSync(await askerIn(page)('backup.save', {}), 'utf8');
  expect(JSON.parse(backup).tables.words).toMatchObject([{ lemma: 'abstruse', encounter: source }]);
  for (const [table, rows] of Object.entries(JSON.parse(backup).tables)) {
    if (table !== 'sizes') expect(JSON.parse(again).tables[table], table).toEqual(rows);
  }
  await elsewhere.close();
});
