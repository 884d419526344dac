import { openOwnPage, openPopup } from '../scripts/browser/drive';
import { expectSoundDesign } from './support/design';
import { expect, test } from './support/extension';
import { article, bookmark, rows } from './support/reading-list';

const SLOW = { timeout: 20_000 };

async function addBookmarks(welcome, site) {
  await bookmark(welcome, 'Easy', site.add('/easy', article('laconic', 2)));
  await bookmark(welcome, 'Fitting', site.add('/fitting', article('abstruse', 8)));
  await bookmark(welcome, 'Hard', site.add('/hard', article('taciturn', 15)));
  await bookmark(welcome, 'Dead', `${site.origin}/dead`);
}

/** The focus outlived the control that held it, and rests just before this one. */
async function expectNextTabAt(page, control) {
  await control.waitFor();
  await expect(page.locator('main :focus')).toBeAttached();
  await page.keyboard.press('Tab');
  await expect(control).toBeFocused();
}

test('the popup and the reading list are sound when empty and filled, and keep the focus', async ({
  page,
  context,
  site,
  welcome,
}) => {
  test.slow();
  await page.goto(site.add('/story', article('abstruse', 12)));
  const dashboard = await openOwnPage(context, '/dashboard.html#reading-list');
  await expect(dashboard.getByText('Nothing to rank yet')).toBeVisible();
  await expectSoundDesign(dashboard);

  await addBookmarks(welcome, site);
  const popup = await openPopup(page);
  const { keyboard } = popup;
  await popup.getByText('Learn this word').press('Enter');
  await expect(popup.getByText('4 bookmarks not measured yet')).toBeVisible();
  await expectSoundDesign(popup);

  await popup.getByRole('button', { name: 'Choose folders' }).press('Enter');
  await expect(popup.getByRole('checkbox', { name: 'All folders' })).toBeFocused();
  await popup.getByRole('button', { name: 'Cancel' }).press('Enter');
  await expectNextTabAt(popup, popup.getByRole('button', { name: 'Choose folders' }));
  await keyboard.press('Enter');
  await expect(popup.getByRole('checkbox', { name: 'All folders' })).toBeFocused();
  await keyboard.press('Space');
  await expectSoundDesign(popup);
  await popup.getByRole('button', { name: 'Measure 4 bookmarks' }).press('Enter');
  await expect(rows(popup)).toHaveText([/Fitting/, /Easy/], SLOW);
  await expect(popup.getByRole('progressbar')).toBeHidden(SLOW);
  await expect(popup.locator('main :focus')).toBeAttached();

  await popup.getByRole('checkbox', { name: 'Read: Fitting' }).press('Space');
  await expect(rows(popup)).toHaveCount(1);
  await expectNextTabAt(popup, popup.getByRole('checkbox', { name: 'Read: Easy' }));
  await popup.getByText('1 could not be measured').press('Enter');
  await expectSoundDesign(popup);

  await dashboard.bringToFront();
  await dashboard.reload();
  await expect(dashboard.getByRole('figure')).toContainText('English: 2 texts');
  await expectSoundDesign(dashboard);
});

test('a popup that gets no answers says so, and tries again', async ({ page, context, site }) => {
  await page.goto(site.add('/story', article('abstruse', 6)));
  await context.addInitScript(() => {
    const { sendMessage } = chrome.runtime;
    chrome.runtime.sendMessage = (envelope) => {
      const fails = !globalThis.mended && ['bookmarks.rank', 'tab.measure'].includes(envelope.type);
      return sendMessage(fails ? { ...envelope, body: null } : envelope);
    };
  });
  const popup = await openPopup(page);
  await expect(popup.getByRole('alert')).toHaveText([/That did not work.*tab.measure/, /That did not work.*rank/]);
  await expectSoundDesign(popup);
  await popup.evaluate(() => (globalThis.mended = true));
  await popup.getByRole('button', { name: 'Try again' }).last().click();
  await expect(popup.getByText('Nothing to rank yet')).toBeVisible();
  await popup.getByRole('button', { name: 'Try again' }).click();
  await expect(popup.getByRole('region', { name: 'This text' })).toContainText('3.0%');
});

test('the popup starts a language and asks for its level, and has a word for a tab with no text', async ({
  page,
  show,
  welcome,
}) => {
  await expect((await openPopup(welcome)).getByText('Open an article or a PDF')).toBeVisible();
  await show(`<p>${'我们今天去学校，大家都觉得这个经济问题很复杂。'.repeat(8)}</p>`, { lang: 'zh' });
  const popup = await openPopup(page);
  await popup.getByRole('button', { name: 'Start learning Chinese' }).press('Enter');
  const level = popup.getByRole('combobox', { name: 'Your level in Chinese' });
  await expect(popup.locator('.headline')).toContainText('Within your target');
  await expectNextTabAt(popup, level);
  await level.selectOption('HSK 1');
  await expect(popup.locator('.headline')).toContainText('Above your target');
  await expectSoundDesign(popup);
});

test.describe('in a Chinese browser', () => {
  test.use({ uiLanguage: 'zh_CN', locale: 'zh-CN' });

  test('the popup measures the page and ranks the bookmarks', async ({ page, site, welcome }) => {
    await addBookmarks(welcome, site);
    await page.goto(site.add('/story', article('abstruse', 6)));
    const popup = await openPopup(page);
    await expect(popup.getByRole('region', { name: '当前文章' })).toContainText(/生词率 3\.0%.*全文 200 个词/);
    await popup.getByRole('button', { name: '选择文件夹' }).click();
    await popup.getByRole('checkbox', { name: '所有文件夹' }).check();
    await popup.getByRole('button', { name: '分析 4 个书签' }).click();
    await expect(rows(popup, '在目标之内')).toHaveText([/Fitting.*1 分钟/, /Easy/], SLOW);
    await expect(popup.locator('.failed')).toContainText('页面已不存在（错误 404）', SLOW);
  });
});
