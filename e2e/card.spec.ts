import { workerOf } from '../scripts/browser/launch';
import { expect, test } from './support/extension';
import { card, notice } from './support/overlay';
import { boxOf, clickWord, expectMarks, hoverWord, pointOf, pressShortcut, settle } from './support/words';

const TEXT = '<p>We walk home to meet a taciturn man. You can look it up, as she looked the word up.</p>';

test('a click that marks a word unknown opens its card, which costs the next click nothing', async ({
  page,
  show,
  stored,
}) => {
  await show(TEXT);
  await expectMarks(page, ['taciturn']);
  await page.mouse.click(...(await pointOf(page, 'walk')));
  await card(page).expectText(/walk[^]*You started learning it/);
  await page.mouse.click(...(await pointOf(page, 'home')));
  await expectMarks(page, ['walk', 'home'], 'learning');
  await card(page).expectText(/^home/);
  await page.mouse.move(1200, 800);
  await card(page).expectClosed();

  await page.mouse.dblclick(...(await pointOf(page, 'meet')), { delay: 50 });
  await settle(page);
  await card(page).expectClosed();
  await expect.poll(async () => (await stored()).map(({ lemma }) => lemma)).toEqual(['home', 'walk']);
});

test('the card translates offline, and a phrase is saved and marked as one item', async ({
  page,
  show,
  context,
  ask,
  stored,
}) => {
  await ask('settings.setGeneral', { nativeLanguage: 'de', clickAction: 'card' });
  await show(TEXT);
  await expectMarks(page, ['taciturn']);
  await context.setOffline(true);
  await hoverWord(page, 'taciturn');
  await card(page).expectText(/ˈtæs[^]*rare[^]*(schweigsam|wortkarg)[^]*adjective[^]*reserved/i);
  await page.keyboard.press('Escape');

  await clickWord(page, 'look');
  await card(page).expectText(/look up[^]*search for information/);
  await card(page).press('Save phrase');
  await expectMarks(page, ['look', 'up', 'looked', 'up'], 'learning');
  expect(await stored()).toMatchObject([{ lemma: 'look up', status: 'learning' }]);
  await notice(page).press('Undo');
  await expectMarks(page, [], 'learning');
});

test('the keyboard reaches the card, and a note is kept from the page and saved on closing', async ({
  page,
  show,
  context,
  stored,
}) => {
  await show(`<button id="start">Start</button>${TEXT}<script>heard = [];
    for (const type of ['keydown', 'keyup', 'beforeinput', 'input']) addEventListener(type, (event) => heard.push(event.key ?? event.data), true)</script>`);
  await expectMarks(page, ['taciturn']);
  await page.focus('#start');
  const worker = await workerOf(context);
  await pressShortcut(worker, 'next-word');
  await expect.poll(() => page.evaluate(() => document.activeElement.hasAttribute('data-wordlight'))).toBe(true);
  const { nodes } = await (await context.newCDPSession(page)).send('Accessibility.getFullAXTree');
  const named = nodes.map(({ role, name }) => `${role?.value} ${name?.value}`);
  expect(named).toEqual(
    expect.arrayContaining(['dialog taciturn', 'heading taciturn', 'button Speak', 'button I know it']),
  );

  await card(page).press('More');
  await card(page).press('', 'textarea');
  await page.keyboard.type('like my uncle');
  expect(await page.evaluate(() => heard)).toEqual([]);
  await page.keyboard.press('Escape');
  await expect
    .poll(() => stored('notes'))
    .toMatchObject([{ language: 'en', lemma: 'taciturn', note: 'like my uncle' }]);
  expect(await page.evaluate(() => document.activeElement.id)).toBe('start');

  await hoverWord(page, 'taciturn');
  await card(page).press('', 'textarea');
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.press('Backspace');
  await page.mouse.click(1200, 800);
  await expect.poll(() => stored('notes')).toMatchObject([{ lemma: 'taciturn', note: null }]);
});

test('even the first script of a page does not hear a note being typed', async ({ page, show }) => {
  // The order of the two scripts is a race, unless ours does this before it returns.
  for (let load = 0; load < 4; load++) {
    const head = `<script>heard = []; addEventListener('keydown', ({ key }) => heard.push(key), true)</script>`;
    await show('<p>We walk home to meet a taciturn man.</p>', { head });
    await expectMarks(page, ['taciturn']);
    await hoverWord(page, 'taciturn');
    await card(page).press('More');
    await card(page).press('', 'textarea');
    await page.keyboard.type('x');
    expect(await page.evaluate(() => heard)).toEqual([]);
    await page.mouse.move(1, 1);
  }
});

test('a note that is being typed outlasts the pointer on another word, and a reload', async ({
  page,
  show,
  stored,
}) => {
  await show('<p>We meet a taciturn man.</p><p style="margin:600px 0 0 900px">It is abstruse.</p>');
  await expectMarks(page, ['taciturn', 'abstruse']);
  await hoverWord(page, 'taciturn');
  await card(page).press('More');
  await card(page).press('', 'textarea');
  await page.keyboard.type('like my');
  await hoverWord(page, 'abstruse');
  await settle(page);
  await page.keyboard.type(' uncle');
  await page.reload();
  await expect.poll(() => stored('notes')).toMatchObject([{ lemma: 'taciturn', note: 'like my uncle' }]);
});

test('it speaks with a local voice or says why not, and fits a small dark window', async ({ page, show, context }) => {
  const worker = await workerOf(context);
  const offer = (voices) =>
    worker.evaluate((list) => {
      chrome.tts.getVoices = async () => list;
      chrome.tts.speak = async (text, { voiceName }) => void (globalThis.spoken = `${voiceName}: ${text}`);
    }, voices);
  await page.setViewportSize({ width: 320, height: 300 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await show(
    `<style>* { color: red !important; font-size: 20px !important }</style><p style="margin-top:110px">A taciturn man.</p>`,
  );
  await expectMarks(page, ['taciturn']);
  await hoverWord(page, 'taciturn');
  const cloud = { voiceName: 'Cloud', lang: 'en-US', remote: true };
  await offer([cloud]);
  await card(page).press('', '.speak');
  await card(page).expectText(/no English voice/);
  await offer([cloud, { voiceName: 'Local', lang: 'en-GB', remote: false }]);
  await card(page).press('', '.speak');
  await expect.poll(() => worker.evaluate(() => globalThis.spoken)).toBe('Local: taciturn');

  await card(page).press('More');
  await card(page).expectText(/BabelNet/);
  await settle(page);
  const [box, word, button] = [
    await card(page).box(),
    await boxOf(page, 'taciturn'),
    await card(page).box('button', 'Ignore'),
  ];
  expect([box.left >= 0, box.top >= 0, box.right <= 320, box.bottom <= 300, button.bottom <= box.bottom]).not.toContain(
    false,
  );
  expect(box.top >= word.bottom || box.bottom <= word.top).toBe(true);
  expect([await card(page).style('backgroundColor'), await card(page).style('fontSize')]).toEqual([
    'rgb(34, 37, 43)',
    '14px',
  ]);
});
