import { readFileSync } from 'node:fs';
import { FIREFOX_ORIGIN } from '../../scripts/browser/firefox';
import { inWindow, openOwnTab, tabAt } from '../../scripts/browser/firefox-drive';
import { askerIn } from '../../scripts/browser/drive';
import { everythingStored, expect, html, storedRows } from '../support/extension';
import { clickWord, expectMarks, hoverWord, marks } from '../support/words';
import {
  changePermissions,
  expectText,
  looksMarked,
  openPopup,
  overlay,
  press,
  pressShortcut,
  settle,
  stopBackground,
  test,
} from './support';

const FILLER = `<p>${'We like this day very much. '.repeat(12)}</p>`;
const STORY = html(`<p>An abstruse word from a taciturn man in the garden.</p>${FILLER}`);

test('marks, the card, clicks, shortcuts and the popup', async ({ firefox, tab, site, welcome, stored }) => {
  const [card, notice] = [overlay(tab, '.card'), overlay(tab, '.notice')];
  await expect.poll(() => marks(welcome)).toContain('taciturn');

  await test.step('marks are painted under a strict policy, in a closed shadow root and in a frame', async () => {
    site.add('/inner', html('<p>The man gave a laconic answer.</p>'));
    const shadow = `const root = document.querySelector('div').attachShadow({ mode: 'closed' });
      root.appendChild(document.createElement('p')).append('He was a taciturn man.'); window.shadowRoots = [root];`;
    const body = `<p>An abstruse word in the garden.</p><div></div><script nonce="n">${shadow}</script>${FILLER}
      <iframe src="${site.otherOrigin}/inner"></iframe>`;
    const policy = `default-src 'none'; script-src 'nonce-n'; frame-src *; require-trusted-types-for 'script'`;
    await tab.goto(site.add('/story', html(body), { 'content-security-policy': policy }));
    await expectMarks(tab, ['abstruse', 'taciturn']);
    await expectMarks(tab.frames()[1], ['laconic']);
    await expect.poll(() => looksMarked(tab, 'abstruse')).toBe(true);
    await expect.poll(() => looksMarked(tab, 'taciturn')).toBe(true);
    await expect.poll(() => looksMarked(tab.frames()[1], 'laconic')).toBe(true);
    expect(await looksMarked(tab, 'garden')).toBe(false);
  });

  await test.step("a frame's card opens in the top page, and its buttons work", async () => {
    await hoverWord(tab.frames()[1], 'laconic');
    await card.expectText(/laconic.*brief/s);
    await card.press('Learning');
    await expectMarks(tab.frames()[1], ['laconic'], 'learning');
    await tab.keyboard.press('Escape');
  });

  await test.step('a click wakes the background, and can be undone', async () => {
    await stopBackground(firefox);
    await clickWord(tab, 'taciturn');
    await notice.expectText(/Marked as known.*taciturn/s);
    expect(await stored()).toContainEqual(expect.objectContaining({ lemma: 'taciturn', status: 'known' }));
    await notice.press('Undo');
    await expectMarks(tab, ['abstruse', 'taciturn']);
  });

  await test.step('marks go when access to sites is withdrawn, and come back with it', async () => {
    await changePermissions(firefox, 'remove', { origins: ['<all_urls>'] });
    await expectMarks(tab, []);
    await press(await openOwnTab(welcome, '/dashboard.html#settings'), 'Allow on all sites');
    await tab.bringToFront();
    await expectMarks(tab, ['abstruse', 'taciturn']);
  });

  await test.step('shortcuts step, toggle and switch the site', async () => {
    await pressShortcut(firefox, 'J');
    await card.expectText(/abstruse/);
    await pressShortcut(firefox, 'L');
    await expectMarks(tab, ['taciturn']);
    await pressShortcut(firefox, 'M');
    await expectMarks(tab, []);
    await pressShortcut(firefox, 'M');
    await expectMarks(tab, ['taciturn']);
  });

  await test.step('a note is saved, and the page hears none of its keys', async () => {
    await tab.evaluate(() => addEventListener('keydown', ({ key }) => (window.heard = key), true));
    await pressShortcut(firefox, 'J');
    await card.expectText(/taciturn/);
    await card.press('More');
    await card.press('', 'textarea');
    await tab.keyboard.type('my uncle');
    expect(await tab.evaluate(() => window.heard)).toBeUndefined();
    await tab.keyboard.press('Escape');
    await expect.poll(() => stored('notes')).toMatchObject([{ lemma: 'taciturn', note: 'my uncle' }]);
  });

  await test.step('text that arrives later is marked, and the popup counts it', async () => {
    await tab.evaluate(() => document.querySelector('p').append(' It was a laconic and obsequious word.'));
    await expectMarks(tab, ['obsequious', 'taciturn']);
    const popup = await openPopup(welcome);
    await popup.expectText(/\d\.\d%.*different new words/s);
    await popup.close();
  });
});

test('the reading list, the dashboard and backups', async ({ tab, site, welcome, ask, stored }) => {
  await tab.goto(site.add('/story', STORY));
  await expectMarks(tab, ['abstruse', 'taciturn']);
  await clickWord(tab, 'garden');
  await overlay(tab, '.notice').expectText(/garden/);

  await test.step('a bookmark is fetched without cookies, and ranked', async () => {
    await tab.evaluate(() => (document.cookie = 'visitor=1'));
    const url = site.add('/later', STORY);
    const folder = await welcome.evaluate(async (address) => {
      const { id } = await chrome.bookmarks.create({ title: 'Later' });
      await chrome.bookmarks.create({ parentId: id, title: 'For later', url: address });
      return id;
    }, url);
    await settle();
    await ask('bookmarks.fetch', { which: 'unmeasured', folders: [folder] });
    await expectText(await openOwnTab(welcome, '/dashboard.html#reading-list'), /For later.*\d\.\d%/s);
    expect(site.requests.filter(({ url }) => url === '/later').map(({ headers }) => headers.cookie)).toEqual([
      undefined,
    ]);
  });

  await test.step('a backup is written, and brings back what was deleted', async () => {
    await expectText(await openOwnTab(welcome, '/dashboard.html#history'), /garden/);
    const file = await ask('backup.save', {});
    expect(readFileSync(file, 'utf8')).toContain('garden');
    await ask('data.deleteAll', {});
    expect(await ask('export.lemmas', { language: 'en', statuses: ['learning'] })).toEqual([]);
    const page = await openOwnTab(welcome, '/dashboard.html#data');
    await (await page.waitForSelector('input[type=file]')).uploadFile(file);
    await expect.poll(() => stored()).toMatchObject([{ lemma: 'garden', status: 'learning' }]);
  });
});

test("a private window leaves nothing but a word's status", async ({ firefox, site, welcome }) => {
  await welcome.close();
  await changePermissions(firefox, 'add', { permissions: ['internal:privateBrowsingAllowed'] });
  const address = `${FIREFOX_ORIGIN}/dashboard.html`;
  await inWindow(firefox, (url) => openTrustedLinkIn(url, 'tab'), address);
  const ownPage = await tabAt(firefox, address);
  const url = site.add('/secret-story', STORY);
  const { id, tabs } = await ownPage.evaluate((url) => chrome.windows.create({ incognito: true, url }), url);
  const page = await tabAt(firefox, url);
  await expectMarks(page, ['abstruse', 'taciturn']);
  await settle();
  await clickWord(page, 'garden');
  await overlay(page, '.notice').expectText(/garden/);
  await ownPage.evaluate((url) => chrome.bookmarks.create({ url }), url);
  await askerIn(ownPage)('tab.measure', { tabId: tabs[0].id });
  await askerIn(ownPage)('site.set', { tabId: tabs[0].id, on: false });
  await expectMarks(page, []);

  await ownPage.evaluate((id) => chrome.windows.remove(id), id);
  await expect.poll(() => storedRows(ownPage, 'edits')).toEqual([]);
  expect(await storedRows(ownPage, 'words')).toMatchObject([{ lemma: 'garden', status: 'learning' }]);
  expect(await everythingStored(ownPage)).not.toMatch(/secret|abstruse|127\.0\.0\.1|A page/);
});
