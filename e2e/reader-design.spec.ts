import { extensionUrl } from '../scripts/browser/launch';
import { expectSoundDesign } from './support/design';
import { expect, test } from './support/extension';
import { drawn, interactivePaper, openPdf, paper, PDF } from './support/reader';

const file = (bytes) => ({ name: 'paper.pdf', mimeType: 'application/pdf', buffer: Buffer.from(bytes) });

async function pick(page, bytes) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose a PDF' }).press('Enter');
  await (await chooser).setFiles(file(bytes));
}

test('every screen of the reader has a sound design', async ({ page, context }) => {
  test.slow();
  await page.goto(await extensionUrl(context, '/reader.html'));
  await expect(page).toHaveTitle('Wordlight reader');
  await expect(page.getByText('The file stays on your computer.')).toBeVisible();
  await expectSoundDesign(page);
  await pick(page, 'plain words');
  await expect(page.getByRole('heading')).toHaveText('This is not a PDF');
  await expectSoundDesign(page);

  await pick(page, await interactivePaper());
  await drawn(page);
  await page.keyboard.press('Control+f');
  await page.getByRole('button', { name: 'Contents and pages' }).click();
  await expect(page.getByText('Homecoming')).toBeVisible();
  await expect(page.getByRole('button', { name: 'abstruse' })).toBeVisible();
  await expectSoundDesign(page);
  await page.getByRole('button', { name: 'Pages', exact: true }).click();
  await page.getByText('Whole document').click();
  await page.getByRole('button', { name: 'abstruse' }).click();
  await expect(page.getByText('I know it')).toBeVisible();
  await expectSoundDesign(page);
});

test('words and pages are gone through from the keyboard, which never loses its place', async ({ page, site }) => {
  const reader = await openPdf(page, site.add('/paper.pdf', await paper(), PDF));
  const button = (name) => reader.getByRole('button', { name, exact: true });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await expect(reader.locator('.words-button')).toContainText('%');
  await button('Whole document').focus();
  await press('Tab', 'ArrowDown', 'Enter');
  await expect(reader.getByLabel('Chosen word')).toContainText('1 of 2 · page 1');
  await press('Tab');
  await expect(button('Previous occurrence')).toBeFocused();
  await press('Escape');
  await expect(button('garrulous')).toBeFocused();
  await press('Enter');
  await button('I know it').press('Enter');
  await expect(button('garrulous')).toHaveCount(0);
  await expect(button('loquacious')).toBeFocused();

  // In a narrow window the card takes the list's place.
  await page.setViewportSize({ width: 360, height: 700 });
  await press('Enter');
  await expect(button('Previous occurrence')).toBeFocused();
  await press('Escape');
  await expect(button('loquacious')).toBeFocused();
  await page.setViewportSize({ width: 1280, height: 900 });

  await button('Contents and pages').press('Enter');
  await expect(reader.locator('.thumbnails canvas')).toHaveCount(3);
  await press('Tab', 'Tab', 'Tab', 'End', 'Enter');
  await expect(reader.getByLabel('Page', { exact: true })).toHaveValue('3');
  await press('Escape');
  await expect(reader.getByRole('main')).toBeFocused();
});

test.describe('in Chinese', () => {
  test.use({ uiLanguage: 'zh_CN', locale: 'zh-CN' });

  test('a failure is explained, and a paper’s words are listed', async ({ page, context, site }) => {
    const url = site.add('/cut.pdf', '<html>', PDF);
    await page.goto(await extensionUrl(context, `/reader.html?url=${url}`));
    await expect(page.getByRole('heading')).toHaveText('这是网页，不是 PDF');
    const reader = await openPdf(page, site.add('/paper.pdf', await paper(), PDF));
    await expect(reader.locator('html')).toHaveAttribute('lang', 'zh-CN');
    await expect(reader.getByRole('region', { name: '第 1 页' })).toBeVisible();
    await reader.getByRole('button', { name: 'abstruse' }).click();
    await expect(reader.getByLabel('选中的词')).toContainText('第 1 处');
  });
});
