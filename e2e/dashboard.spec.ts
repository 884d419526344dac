import { expect, test } from './support/extension';

const open = (page, welcome, section) => page.goto(welcome.url().replace('welcome.html', `dashboard.html#${section}`));
const statuses = async (stored) =>
  (await stored()).filter(({ status }) => status).map(({ lemma, status }) => `${lemma} ${status}`);
const set = (ask, words, status) => ask('model.setWords', { language: 'en', words, status });

test('the table explains a predicted word, and an edit to it can be undone', async ({ page, welcome, stored }) => {
  await open(page, welcome, 'words');
  await page.getByLabel('Search words').fill('Taciturn');
  const row = page.locator('tbody tr').first();
  await expect(row).toContainText('Rarer than most words you know');
  await page.getByLabel('Status of taciturn', { exact: true }).selectOption('known');
  await expect(row).toContainText('You marked it as known on');
  expect(await statuses(stored)).toEqual(['taciturn known']);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(row).toContainText('Rarer than most words you know');
  expect(await statuses(stored)).toEqual([]);
});

test('removing one of 300 filtered words leaves 299, and a bulk edit covers every page', async ({
  page,
  welcome,
  ask,
  stored,
}) => {
  await set(
    ask,
    Array.from({ length: 300 }, (_, n) => `word${n}`),
    'learning',
  );
  await open(page, welcome, 'words/learning');
  await page.locator('tbody').getByRole('checkbox').first().check();
  await page.getByRole('button', { name: 'Let it predict' }).click();
  await expect(page.getByText('299 words')).toBeVisible();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByText('300 words')).toBeVisible();

  await page.getByLabel('Select this page').check();
  await page.getByRole('button', { name: 'Select all 300' }).click();
  await page.getByRole('button', { name: 'Known', exact: true }).click();
  await expect(page.getByText('No words match')).toBeVisible();
  expect((await statuses(stored)).filter((row) => row.endsWith(' known'))).toHaveLength(300);
});

test('a saved sentence stays text', async ({ page, welcome, ask }) => {
  const sentence = 'An <img src=x> abstruse point.';
  const source = { url: 'javascript:alert(1)', title: '<b>A page</b>' };
  await ask('word.set', {
    word: { language: 'en', lemma: 'abstruse', pos: 'adjective', sentence, start: 15, end: 23, source },
    status: 'learning',
  });
  await open(page, welcome, 'words/learning');
  await expect(page.locator('tbody q')).toHaveText(sentence);
  await expect(page.locator('tbody').locator('a, img, b')).toHaveCount(0);
});

test('the history reverts edits one after another, and leaves later ones alone', async ({
  page,
  welcome,
  ask,
  stored,
}) => {
  await set(ask, ['abstruse', 'taciturn'], 'learning');
  await set(ask, ['abstruse'], 'known');
  await set(ask, ['abstruse'], 'ignored');
  await open(page, welcome, 'history');
  const revert = page.getByRole('button', { name: 'Revert' });
  await revert.last().click();
  await expect(page.getByRole('status')).toHaveText('1 word put back. A later edit was kept for 1.');
  expect(await statuses(stored)).toEqual(['abstruse ignored']);
  for (const left of [2, 1]) {
    await expect(revert).toHaveCount(left);
    await revert.first().click();
  }
  await expect.poll(() => statuses(stored)).toEqual(['abstruse learning']);
});

test('checking the model from the keyboard saves each answer and raises the estimate', async ({
  page,
  welcome,
  stored,
}) => {
  await open(page, welcome, 'vocabulary');
  const size = async () => Number((await page.locator('.figures b').first().innerText()).replace(/\D/g, ''));
  const before = await size();
  await page.getByRole('button', { name: 'Check my model' }).press('Enter');
  for (let question = 1; question <= 10; question++) {
    await expect(page.locator('.question footer')).toContainText(`${question} of 10`);
    await page.keyboard.press('y');
  }
  await expect(page.getByText('You knew 10 of 10 words')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect.poll(size).toBeGreaterThan(before * 1.3);
  expect(await statuses(stored)).toHaveLength(10);
});

test('the words of a check come with their translations', async ({ ask }) => {
  await ask('settings.setGeneral', { nativeLanguage: 'zh' });
  const words = await ask('model.unsure', { language: 'en' });
  expect(words.filter(({ translation }) => /\p{sc=Han}/u.test(translation ?? '')).length).toBeGreaterThan(5);
});
