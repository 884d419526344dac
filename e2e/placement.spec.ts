import { expect, test } from './support/extension';
import { marks } from './support/words';

test('the test at welcome works from the keyboard, moves the marks and keeps edits', async ({
  welcome,
  ask,
  stored,
}) => {
  await ask('model.setWords', { language: 'en', words: ['taciturn'], status: 'known' });
  await welcome.bringToFront();
  await expect.poll(() => marks(welcome)).toContain('meticulous');
  expect(await marks(welcome)).not.toContain('routine');

  await welcome.getByRole('button', { name: 'Find my level' }).press('Enter');
  await expect(welcome.getByRole('button', { name: 'Start' })).toBeFocused();
  await welcome.keyboard.press('Enter');
  const expectQuestion = (number) => expect(welcome.locator('.question footer')).toContainText(`${number} of 40`);
  await expectQuestion(1);
  const first = await welcome.locator('.asked').innerText();
  await welcome.keyboard.press('y');
  await expectQuestion(2);
  await welcome.keyboard.press('Backspace');
  await expect(welcome.locator('.asked')).toHaveText(first);
  for (let question = 1; question <= 40; question++) {
    await expectQuestion(question);
    await welcome.keyboard.press('n');
  }
  await expect(welcome.getByRole('dialog')).toContainText(/You know about.*words.*probably between.*Beginner/);
  await welcome.keyboard.press('Enter');

  await expect(welcome.getByRole('radio', { name: /Beginner/ })).toBeChecked();
  await expect.poll(() => marks(welcome)).toContain('routine');
  expect(await marks(welcome)).not.toContain('taciturn');
  expect(await stored()).toMatchObject([{ lemma: 'taciturn', status: 'known' }]);

  await welcome.getByRole('radio', { name: /Advanced/ }).check();
  await expect.poll(() => marks(welcome)).not.toContain('routine');
});

test('a test left half way changes nothing', async ({ welcome, stored }) => {
  await welcome.getByRole('button', { name: 'Find my level' }).click();
  await welcome.getByRole('button', { name: 'Start' }).click();
  await welcome.getByRole('button', { name: 'No', exact: true }).click();
  await expect(welcome.getByText('2 of 40')).toBeVisible();
  await welcome.keyboard.press('Escape');
  await expect(welcome.getByRole('dialog')).toHaveCount(0);
  expect(await stored('placements')).toEqual([]);
  await expect(welcome.getByRole('radio', { name: /^Intermediate/ })).toBeChecked();
});
