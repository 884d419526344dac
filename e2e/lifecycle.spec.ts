import { mkdirSync, writeFileSync } from 'node:fs';
import { askerIn, openOwnPage, stopWorker } from '../scripts/browser/drive';
import { launch, workerOf } from '../scripts/browser/launch';
import { expect, html, storedRows, test, welcomePageOf } from './support/extension';
import { notice } from './support/overlay';
import { clickWord, expectMarks, marks, settle } from './support/words';

const TEXT = '<p>An abstruse word from a taciturn man in the garden.</p>';

test('the welcome page picks a level and tries a click', async ({ welcome, stored }) => {
  await expect.poll(() => marks(welcome)).toContain('taciturn');
  const atFirst = (await marks(welcome)).length;
  await welcome.getByRole('radio', { name: /Beginner/ }).check();
  await expect.poll(async () => (await marks(welcome)).length).toBeGreaterThan(atFirst);
  await welcome.locator('.sample').scrollIntoViewIfNeeded();
  await clickWord(welcome, 'taciturn');
  await notice(welcome).expectText(/taciturn/);
  expect(await stored()).toMatchObject([{ lemma: 'taciturn', status: 'known' }]);
});

test('words and settings survive a restart, and the site holds none of them', async ({ site }, testInfo) => {
  const profile = testInfo.outputPath('profile');
  const url = site.add('/story', html(TEXT));
  const before = await launch({ profile });
  await askerIn(await welcomePageOf(before))('settings.setLanguage', { language: 'en', changes: { target: 0.08 } });
  const page = await before.newPage();
  await page.goto(url);
  await expectMarks(page, ['abstruse', 'taciturn']);
  await clickWord(page, 'abstruse');
  await notice(page).expectText(/abstruse/);
  await clickWord(page, 'garden');
  await notice(page).expectText(/garden/);
  expect(await page.evaluate(async () => [await indexedDB.databases(), localStorage.length])).toEqual([[], 0]);
  await before.close();

  const after = await launch({ profile });
  const { languages } = await askerIn(await openOwnPage(after, '/dashboard.html'))('settings.get', {});
  expect(languages.find(({ code }) => code === 'en').target).toBe(0.08);
  const again = await after.newPage();
  await again.goto(url);
  await expectMarks(again, ['taciturn']);
  await expectMarks(again, ['garden'], 'learning');
  await after.close();
});

test('a click works after the worker has been stopped', async ({ page, show, stored }) => {
  await show(TEXT);
  await expectMarks(page, ['abstruse', 'taciturn']);
  await stopWorker(page);
  await clickWord(page, 'abstruse');
  await notice(page).expectText(/Marked as known/);
  expect(await stored()).toMatchObject([{ lemma: 'abstruse', status: 'known' }]);
});

test('a click works in a tab that was open while the extension was updated', async ({ site }, testInfo) => {
  const profile = testInfo.outputPath('profile');
  // Chromium reloads an unpacked extension only in developer mode.
  mkdirSync(`${profile}/Default`, { recursive: true });
  writeFileSync(`${profile}/Default/Preferences`, JSON.stringify({ extensions: { ui: { developer_mode: true } } }));
  const context = await launch({ profile });
  await welcomePageOf(context);
  const page = await context.newPage();
  await page.goto(site.add('/story', html(TEXT)));
  await expectMarks(page, ['abstruse', 'taciturn']);
  await clickWord(page, 'garden');
  await notice(page).expectText(/garden/);

  const restarted = context.waitForEvent('serviceworker');
  await (await workerOf(context)).evaluate(() => setTimeout(() => chrome.runtime.reload()));
  await restarted;
  await expect(page.locator('[data-wordlight]')).toHaveCount(0);
  await page.bringToFront();
  await expectMarks(page, ['abstruse', 'taciturn']);
  await settle(page);
  await clickWord(page, 'abstruse');
  await notice(page).expectText(/Marked as known/);
  await expectMarks(page, ['taciturn']);
  expect(await storedRows(await openOwnPage(context, '/dashboard.html'), 'words')).toHaveLength(2);
  await context.close();
});

test('marks leave an open tab when the extension is switched off', async ({ page, show, context }) => {
  await show(TEXT);
  await expectMarks(page, ['abstruse', 'taciturn']);
  const { host } = new URL((await workerOf(context)).url());
  const extensions = await context.newPage();
  await extensions.goto('chrome://extensions');
  await extensions.evaluate((id) => chrome.management.setEnabled(id, false), host);
  await page.bringToFront();
  // Playwright keeps every page visible and focused, so coming back to one raises no event.
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expectMarks(page, []);
});

test('a word that could not be saved gets its mark back, with the cause', async ({ page, show, context }) => {
  await show(TEXT);
  await expectMarks(page, ['abstruse', 'taciturn']);
  await (
    await workerOf(context)
  ).evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The disk is full.', 'QuotaExceededError');
    };
  });
  await clickWord(page, 'abstruse');
  await notice(page).expectText(/“abstruse” was not saved.*disk is full/);
  await expectMarks(page, ['abstruse', 'taciturn']);
});
