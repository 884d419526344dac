import { askerIn, openOwnPage } from '../scripts/browser/drive';
import { extensionUrl } from '../scripts/browser/launch';
import { everythingStored, expect, html, storedRows, test } from './support/extension';
import { notice } from './support/overlay';
import { clickWord, expectMarks, settle } from './support/words';

test("a private window leaves nothing but a word's status", async ({ context, page, site }) => {
  const { host: extensionId } = new URL(await extensionUrl(context, '/'));
  await page.goto('chrome://extensions');
  const restarted = context.waitForEvent('serviceworker');
  await page.evaluate(async (id) => {
    await chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true });
    await chrome.developerPrivate.updateExtensionConfiguration({ extensionId: id, incognitoAccess: true });
  }, extensionId);
  await restarted;

  const url = site.add(
    '/secret-story',
    html(`<p>The abstruse secret is in the garden.</p><p>${'We like this day. '.repeat(20)}</p>`),
  );
  const ownPage = await openOwnPage(context, '/dashboard.html#settings');
  const tabId = await ownPage.evaluate(
    async (address) => (await chrome.windows.create({ incognito: true, url: address })).tabs[0].id,
    url,
  );
  const find = () => context.pages().find((open) => open.url() === url);
  await expect.poll(find).toBeTruthy();
  await expectMarks(find(), ['abstruse']);
  await settle(page);
  await clickWord(find(), 'garden');
  await notice(find()).expectText(/garden/);
  await ownPage.evaluate((address) => chrome.bookmarks.create({ url: address }), url);
  await askerIn(ownPage)('tab.measure', { tabId });
  await askerIn(ownPage)('site.set', { tabId, on: false });
  await expectMarks(find(), []);
  await settle(page);

  expect(await storedRows(ownPage, 'words')).toMatchObject([{ lemma: 'garden', status: 'learning' }]);
  await ownPage.evaluate((id) => chrome.tabs.remove(id), tabId);
  await expect.poll(() => storedRows(ownPage, 'edits')).toEqual([]);
  expect(await everythingStored(ownPage)).not.toMatch(/secret|abstruse|127\.0\.0\.1|A page/);
});
