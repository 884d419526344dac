import { openOwnPage } from '../scripts/browser/drive';
import { yomitanZip } from '../scripts/dictionaries/make';
import { expectSoundDesign } from './support/design';
import { sighting, statusesOf } from './support/exchange';
import { expect, test } from './support/extension';

const giveFile = (page, name, buffer) =>
  page.locator('input[type=file]').first().setInputFiles({ name, buffer, mimeType: 'application/octet-stream' });

/** With no mouse, and only along the order of Tab. */
function keyboardOf(page) {
  async function reach(role, name) {
    const target = page.getByRole(role, { name, exact: true }).first();
    await target.waitFor();
    const key = await target.evaluate((goal) =>
      document.activeElement.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_FOLLOWING ? 'Tab' : 'Shift+Tab',
    );
    for (let left = 40; left > 0 && !(await target.evaluate((goal) => goal.matches(':focus'))); left--) {
      await page.keyboard.press(key);
    }
    await expect(target).toBeFocused();
  }
  return {
    reach,
    press: (name) => reach('button', name).then(() => page.keyboard.press('Enter')),
    async visit(name) {
      await page.getByRole('link', { name, exact: true }).press('Enter');
      await expect(page.getByRole('heading', { level: 1, name })).toBeFocused();
    },
    /** Waits for the text, then checks the design and that the focus was not dropped. */
    async see(text) {
      await expect(page.getByRole('main')).toContainText(text);
      await expect(page.locator('main :focus')).toHaveCount(1);
      await expectSoundDesign(page);
    },
  };
}

test('each page is sound, empty and filled, and works from the keyboard', async ({ context, ask }) => {
  test.setTimeout(240_000);
  const page = await openOwnPage(context, '/dashboard.html');
  const { reach, press, visit, see } = keyboardOf(page);
  await press('Skip to the content');
  await see('Over time');
  await press('Take the placement test');
  await press('Start');
  await see('1 of 40');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Take the placement test' })).toBeFocused();

  await visit('History');
  await see('Nothing yet');

  await visit('Import and backup');
  await see('No such words yet');
  await reach('textbox', 'Pasted words');
  await page.keyboard.insertText('word,status\nabstruse,known\ntaciturn,learning\nlaconic,hard\nH2O,known');
  await press('Read these words');
  await see('Answer the highlighted questions');
  await reach('combobox', 'Status “hard” (1 row)');
  await page.keyboard.press('l');
  await press('Import 3 words');
  await press('Delete everything…');
  await expect(page.getByRole('button', { name: 'Cancel' })).toBeFocused();
  await see('Imported 3 words');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Delete everything…' })).toBeFocused();

  await ask('word.set', { word: sighting('gull'), status: 'learning' });
  await visit('Words');
  await reach('combobox', 'Show');
  await page.keyboard.press('l');
  await expect(page.getByRole('rowheader')).toHaveCount(3);
  await reach('checkbox', 'Select this page');
  await page.keyboard.press('Space');
  await see('3 selected');
  await press('Known');
  await see('No words match');

  await visit('History');
  await press('Revert gull, laconic, taciturn');
  await see('3 words put back');
  expect(await statusesOf(ask)).toEqual({
    abstruse: 'known',
    gull: 'learning',
    laconic: 'learning',
    taciturn: 'learning',
  });

  await visit('Dictionaries');
  await see('No dictionaries imported');
  for (const title of ['Pocket', 'Desk']) {
    await giveFile(page, 'a.zip', yomitanZip({ title }, [['gull', ['a bird']]]));
    await expect(page.getByRole('main')).toContainText(`Imported “${title}”`);
  }
  await press('Move Pocket down');
  await expect(page.getByRole('listitem').first()).toContainText('Desk');
  await see('Pocket 1 word');
  await press('Remove Pocket');
  await press('Remove');
  await expect(page.getByRole('listitem')).toHaveCount(1);
  await expect(page.locator('main :focus')).toHaveCount(1);
});

test('a page whose data cannot be had says why, and can try again', async ({ context }) => {
  const page = await openOwnPage(context, '/dashboard.html#dictionaries');
  const { press, visit, see } = keyboardOf(page);
  await page.evaluate(() => {
    window.sendMessage = chrome.runtime.sendMessage;
    chrome.runtime.sendMessage = () => {
      throw new Error('The worker is away.');
    };
  });
  for (const section of ['Vocabulary', 'Words', 'Import and backup', 'Dictionaries', 'History']) {
    await visit(section);
    await expect(page.getByRole('alert')).toContainText('The worker is away.');
  }
  await see('That did not work');
  await page.evaluate(() => (chrome.runtime.sendMessage = window.sendMessage));
  await press('Try again');
  await see('Nothing yet');
});

test.describe('in Chinese', () => {
  test.use({ uiLanguage: 'zh_CN', locale: 'zh-CN' });

  test("Excel's GBK file is imported, and every page is translated", async ({ context, ask }) => {
    test.setTimeout(120_000);
    const page = await openOwnPage(context, '/dashboard.html#data');
    const { press, visit, see } = keyboardOf(page);
    // 单词,释义,状态 / gull,海鸥,学习中 / lens,透镜,已掌握
    const file = 'b5a5b4ca2ccacdd2e52cd7b4ccac0d0a67756c6c2cbaa3c5b82cd1a7cfb0d6d00d0a6c656e732ccdb8beb52cd2d1d5c6ced5';
    await giveFile(page, '生词.csv', Buffer.from(file, 'hex'));
    await expect(page.getByRole('main')).toContainText(/生词.csv：.*GBK/);
    await page.getByLabel('或者选择文件的编码').selectOption({ label: '简体中文（GBK、GB 18030）' });
    await see('英语，学习中');
    await press('导入 2 个词');
    await expect(page.getByRole('main')).toContainText('已导入 2 个词');
    expect(await statusesOf(ask)).toEqual({ gull: 'learning', lens: 'known' });
    expect(await ask('export.describe', { language: 'en', lemmas: ['gull'] })).toMatchObject([{ note: '海鸥' }]);

    for (const [section, text] of [
      ['词汇量', '词汇量变化'],
      ['单词', '词频排名'],
      ['修改记录', 'gull, lens'],
      ['词典', '还没有导入词典'],
      ['导入与备份', '你还没有备份'],
    ]) {
      await visit(section);
      await see(text);
      await expect(page.getByRole('main')).not.toContainText(/\b[a-z]+ [a-z]+ [a-z]+\b/, { useInnerText: true });
    }
  });
});
