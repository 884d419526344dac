import { openOwnPage } from '../scripts/browser/drive';
import { expectSoundDesign } from './support/design';
import { expect, test } from './support/extension';

const TEXTS = [
  'The plan that they made was far too abstruse for us, and the abstruse book did not help.',
  'My friend is a taciturn man who likes to read in the garden when it is warm.',
  'She gave a laconic answer to all of our questions about her new house.',
];

test('writing is added and removed from the keyboard, in a sound design', async ({ context }) => {
  const page = await openOwnPage(context, '/dashboard.html#writing');
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await expect(page.getByText('No writing yet')).toBeVisible();
  await page.getByRole('button', { name: 'Paste text' }).press('Enter');
  await expect(page.getByLabel('Text that you wrote')).toBeFocused();
  await expectSoundDesign(page);
  for (const [index, text] of TEXTS.entries()) {
    await page.getByLabel('Text that you wrote').fill(text);
    await press('Tab', 'ControlOrMeta+a', String(index), 'Enter');
    await expect(page.getByRole('button', { name: `Remove ${index}` })).toBeVisible();
  }
  await expectSoundDesign(page);

  await page.getByRole('button', { name: 'Remove 2' }).press('Enter');
  await expect(page.getByText('2 texts in English')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Remove 1' })).toBeFocused();
  await press('Shift+Tab', 'Enter');
  await expect(page.getByRole('dialog')).toContainText('Remove all your writing in English?');
  await press('Tab', 'Enter');
  await expect(page.getByText('No writing yet')).toBeVisible();
  await expect(page.getByText('Add what you have written')).toBeFocused();
});

test.describe('in Chinese', () => {
  test.use({ uiLanguage: 'zh_CN', locale: 'zh-CN' });

  test('files are added or refused, and the writing is described', async ({ context }) => {
    const page = await openOwnPage(context, '/dashboard.html#writing');
    const chooser = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: '选择文件', exact: true }).click();
    const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
    await (await chooser).setFiles([file('plan.txt', TEXTS[0]), file('old.doc', 'x')]);
    await expect(page.getByText('已添加 1 篇文章。')).toBeVisible({ timeout: 20_000 });
    await expect(page.getByText('old.doc：无法读取这类文件')).toBeVisible();
    await expect(page.getByRole('heading', { name: '你的英语写作概况' })).toBeVisible();
    await expectSoundDesign(page);
  });
});
