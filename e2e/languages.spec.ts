import { openPopup, stopWorker } from '../scripts/browser/drive';
import { expect, test } from './support/extension';
import { card, notice } from './support/overlay';
import { clickWord, expectMarks, hoverWord, marks, settle } from './support/words';

const learn = (ask, language, changes = {}) =>
  ask('settings.setLanguage', { language, changes: { learning: true, ...changes } });

const PASSAGES = {
  en: ['We did not like the answer, because it was too abstruse for all of us.', 'abstruse', /difficult|understand/],
  es: ['Ayer por la tarde vimos un murciélago en la casa de mi madre.', 'murciélago', /bat/],
  fr: ['Nous avons vu un hérisson dans le jardin de notre maison hier soir.', 'hérisson', /hedgehog/],
  de: ['Wir haben gestern einen Maulwurf im Garten gesehen, und das war sehr schön.', 'Maulwurf', /mole/],
  zh: ['我们昨天在学校里看见了蝙蝠。', '蝙蝠', /biān ?fú[^]*bat/],
};

test('each passage is marked, explained and toggled in its own language, if that is being learned', async ({
  page,
  show,
  ask,
  stored,
}) => {
  await show(
    Object.values(PASSAGES)
      .map(([text]) => `<p style="margin:60px">${text}</p>`)
      .join(''),
  );
  await expectMarks(page, ['abstruse']);
  for (const language of Object.keys(PASSAGES)) await learn(ask, language);
  await expectMarks(
    page,
    Object.values(PASSAGES).map(([, word]) => word),
  );
  for (const [, word, meaning] of Object.values(PASSAGES)) {
    await hoverWord(page, word);
    await card(page).expectText(meaning);
    await clickWord(page, word);
    await expect.poll(() => marks(page)).not.toContain(word);
  }
  await expect
    .poll(async () => (await stored()).map(({ language }) => language).sort())
    .toEqual(Object.keys(PASSAGES).sort());
});

test('a Chinese word is one word through ruby and in both scripts, and marks that touch differ', async ({
  page,
  show,
  ask,
}) => {
  await learn(ask, 'zh', { level: 'hsk1' });
  await show('<p>我喜欢<ruby>汉<rt>hàn</rt></ruby>字。</p><p>我喜歡漢字。</p><p>我喜欢经济历史。</p>', { lang: 'zh' });
  await expectMarks(page, ['汉', '字', '漢字', '经济', '历史']);
  await expectMarks(page, ['历史'], 'new-tint-alternate');
  await clickWord(page, '漢字');
  await expectMarks(page, ['经济', '历史']);
});

test('a split and a join last', async ({ page, show, ask }) => {
  await learn(ask, 'zh', { level: 'hsk1' });
  await show('<p>我喜欢经济历史。</p><p style="margin-top:500px">他是研究生。</p>', { lang: 'zh' });
  await expectMarks(page, ['经济', '历史', '研究生']);
  for (const [word, button] of [
    ['经济', 'Join 经济历史'],
    ['研究生', 'Split 研究 | 生'],
  ]) {
    await hoverWord(page, word);
    await card(page).press('More');
    await card(page).press('Wrong word?', 'summary');
    await card(page).press(button);
    await notice(page).expectText(/into/);
  }
  await stopWorker(page);
  await page.reload();
  await expect.poll(() => marks(page)).toEqual(expect.arrayContaining(['经济历史', '研究']));
});

test('a corrected lemma and "this is a name" last', async ({ page, show }) => {
  await show('<p>It was an abstruse plan.</p><p>He is a taciturn man.</p>');
  await expectMarks(page, ['abstruse', 'taciturn']);
  await hoverWord(page, 'taciturn');
  await card(page).press('More');
  await card(page).press('Wrong word?', 'summary');
  await card(page).press('This is a name');
  await expectMarks(page, ['abstruse']);
  await hoverWord(page, 'abstruse');
  await card(page).press('More');
  await card(page).press('Wrong word?', 'summary');
  await card(page).press('', 'input[name=lemma]');
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.type('House');
  await page.keyboard.press('Enter');
  await expectMarks(page, []);
  await stopWorker(page);
  await show('<p>An abstruse, taciturn and laconic man.</p>');
  await expectMarks(page, ['laconic']);
});

test('Japanese is not taken for Chinese, and the popup offers a language that is not being learned', async ({
  page,
  show,
  ask,
}) => {
  await learn(ask, 'zh', { level: 'hsk1' });
  await show('<h1>経済政策</h1><p>政府は来年の経済政策について新しい計画を発表しました。</p>', { lang: '' });
  await settle(page);
  expect(await marks(page)).toEqual([]);

  await show(`<p>${`${PASSAGES.fr[0]} `.repeat(4)}</p>`, { lang: 'fr' });
  const popup = await openPopup(page);
  await popup.getByRole('button', { name: 'Start learning French' }).click();
  await expect(popup.getByRole('region', { name: 'This text' })).toContainText('7.7%');
  await expect.poll(() => marks(page)).toContain('hérisson');
});
