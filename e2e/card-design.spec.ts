import { workerOf } from '../scripts/browser/launch';
import { expectSoundDesign } from './support/design';
import { expect, test } from './support/extension';
import { inContentScript, leaveOverlayOpen } from './support/overlay';
import { expectMarks, hoverWord, pressShortcut } from './support/words';

const PAGE = `<main><h1>A story</h1><p><a href="#before">Before</a></p>
  <p>A taciturn man.</p><p><a href="#after">After</a></p><p><a href="#last">Last</a></p></main>`;

test.beforeEach(async ({ page, show }) => {
  // A change of size closes the card, and the design is checked at two.
  await page.addInitScript(() => addEventListener('resize', (event) => event.stopImmediatePropagation(), true));
  await show(PAGE);
  await expectMarks(page, ['taciturn']);
  await leaveOverlayOpen(page);
});

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function tabTo(page, control) {
  for (let presses = 0; presses < 20; presses++) {
    if (await control.evaluate((element) => element.matches(':focus'))) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab does not reach ${control}`);
}

test('the card and its notice are sound, and the keyboard goes in, round and back', async ({ page, context }) => {
  test.slow();
  const worker = await workerOf(context);
  const card = page.getByRole('dialog', { name: 'taciturn' });
  await pressShortcut(worker, 'next-word');
  await expect(card).toBeFocused();
  await expectSoundDesign(page);

  await page.keyboard.press('Shift+Tab');
  await expect(button(page, 'More')).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(button(page, 'Speak')).toBeFocused();
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  await expect(card.getByRole('textbox', { name: 'Your note' })).toBeFocused();
  for (const name of ['Wikipedia online', 'Wrong word?']) {
    await tabTo(page, card.locator('summary', { hasText: name }));
    await page.keyboard.press('Enter');
  }
  await expect(card).toContainText('Wikipedia could not be reached');
  await expectSoundDesign(page);

  // The check sees inside the card.
  await card.locator('label').evaluate((label) => label.remove());
  await expect(expectSoundDesign(page)).rejects.toThrow('label: <input');

  await tabTo(page, button(page, 'I know it'));
  await page.keyboard.press('Enter');
  await expectMarks(page, []);
  await expect(page.getByRole('status')).toContainText('Marked as known: taciturn');
  await page.getByRole('status').hover();
  await expectSoundDesign(page);
  await page.keyboard.press('ControlOrMeta+Z');
  await expectMarks(page, ['taciturn']);
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'After' })).toBeFocused();
});

test('a card shows that it waits, says why it failed, and tries again', async ({ page, context }) => {
  await inContentScript(page, () => {
    const { sendMessage } = chrome.runtime;
    chrome.runtime.sendMessage = async (envelope) => {
      if (envelope.type !== 'word.explain') return sendMessage(envelope);
      chrome.runtime.sendMessage = sendMessage;
      await new Promise((resume) => addEventListener('answer', resume));
      return sendMessage({ ...envelope, body: { ...envelope.body, language: 'xx' } });
    };
  });
  const card = page.getByRole('dialog');
  await pressShortcut(await workerOf(context), 'next-word');
  await expect(card).toHaveText('Loading…');
  await page.evaluate(() => dispatchEvent(new Event('answer')));
  await expect(card).toContainText(/That did not work.*xx/);
  await expectSoundDesign(page);
  await tabTo(page, button(page, 'Try again'));
  await page.keyboard.press('Enter');
  await expect(card).toContainText('reserved');
  await expect(page.locator('.card:focus-within')).toBeVisible();
  await page.keyboard.press('Tab');
  await expect(button(page, 'Speak')).toBeFocused();
});

test('a page cannot read notes faster than a person opens cards', async ({ page, ask }) => {
  await ask('word.note', { language: 'en', lemma: 'taciturn', note: 'like my uncle' });
  const replies = await inContentScript(page, () => {
    const send = (type, body) => chrome.runtime.sendMessage({ to: 'background', type, body });
    const read = (_, at) =>
      send('frame.userActed', {}).then(() => send('word.readNote', { language: 'en', lemma: `word${at}` }));
    return Promise.all(Array.from({ length: 200 }, read));
  });
  expect(replies.filter((note) => note === '').length).toBeLessThan(40);
  await hoverWord(page, 'taciturn');
  await expect(page.getByRole('textbox', { name: 'Your note' })).toHaveValue('like my uncle');
});

test.describe('in a Chinese browser', () => {
  test.use({ uiLanguage: 'zh_CN', locale: 'zh-CN' });

  test('the card speaks Chinese on an English page, and tags each language', async ({ page }) => {
    await hoverWord(page, 'taciturn');
    const card = page.getByRole('dialog');
    await expect(card).toHaveAttribute('lang', 'zh-CN');
    await expect(card).toContainText(/罕见.*沉默.*形容词.*比你认识的大多数词少见。/);
    await expect(card.locator('.first-sense p > [lang=en]').first()).toContainText('reserved');
    await button(page, '我认识').click();
    await expect(page.getByRole('status')).toContainText(/已标为认识：taciturn.*撤销/);
  });
});
