import { openPopup } from '../scripts/browser/drive';
import { workerOf } from '../scripts/browser/launch';
import { expect, test } from './support/extension';
import { card, notice } from './support/overlay';
import { boxOf, clickWord, expectMarks, marks, pressShortcut, settle } from './support/words';

const FILLER = '<p style="height:200px">This is one more part of the long story.</p>';

test('shortcuts step through the marked words, toggle the current one and switch marks off', async ({
  page,
  show,
  context,
}) => {
  const press = async (name) => pressShortcut(await workerOf(context), name);
  await show(`<p>An abstruse and laconic start.</p>${FILLER.repeat(25)}<p>A taciturn end.</p>`);
  await expectMarks(page, ['abstruse', 'laconic']);
  for (const word of ['abstruse', 'laconic', 'taciturn']) {
    await press('next-word');
    await expectMarks(page, [word], 'current');
    await card(page).expectText(new RegExp(word));
  }
  expect((await boxOf(page, 'taciturn')).y).toBeLessThan(900);
  await press('toggle-word');
  await notice(page).press('Undo');
  await expectMarks(page, ['taciturn']);
  await press('toggle-word');
  await notice(page).expectText(/Marked as known/);
  await expectMarks(page, []);
  await press('previous-word');
  await expectMarks(page, ['laconic'], 'current');

  await press('toggle-marks');
  await expect.poll(() => page.evaluate(() => CSS.highlights.size)).toBe(0);
  await press('toggle-marks');
  await expectMarks(page, ['abstruse', 'laconic']);
});

test('"I know the rest" takes the words scrolled past and left marked, in one undoable step', async ({
  page,
  show,
  stored,
}) => {
  await show(`<p>An abstruse and laconic start in the garden.</p>${FILLER.repeat(20)}<p>A pellucid part that is skipped.</p>
    ${FILLER.repeat(20)}<p id="here">A taciturn man.</p>${FILLER.repeat(20)}`);
  await expectMarks(page, ['abstruse', 'laconic']);
  await clickWord(page, 'garden');
  await settle(page);
  await page.evaluate(() => here.scrollIntoView({ block: 'center' }));
  await expectMarks(page, ['taciturn']);
  await settle(page);

  const popup = await openPopup(page);
  await popup.getByRole('button', { name: 'I know the rest' }).click();
  await page.bringToFront();
  await notice(page).expectText(/2 words marked as known/);
  const statuses = async () => Object.fromEntries((await stored()).map(({ lemma, status }) => [lemma, status]));
  expect(await statuses()).toEqual({ abstruse: 'known', laconic: 'known', garden: 'learning' });
  await notice(page).press('Undo');
  await expect.poll(statuses).toEqual({ garden: 'learning' });
});

test('"I know the rest" takes the last screen at the end, and nothing that was never in view', async ({
  page,
  show,
  context,
  stored,
}) => {
  const knowTheRest = async () => pressShortcut(await workerOf(context), 'know-the-rest');
  await show(`<div style="position:fixed;inset:0;display:flex"><main style="overflow:auto"><p>An abstruse start.</p>${FILLER.repeat(20)}</main>
    <aside>A laconic note.</aside></div>`);
  await expectMarks(page, ['abstruse', 'laconic']);
  await knowTheRest();
  await notice(page).expectText(/not scrolled past/);

  await show(`<style>html,body{height:100%} body{overflow-x:hidden}</style>${FILLER.repeat(20)}
    <p style="height:18px;overflow:hidden;white-space:pre">A taciturn end.\nA pellucid line.</p>`);
  await page.keyboard.press('End');
  await expect.poll(() => marks(page)).toContain('taciturn');
  await settle(page);
  await knowTheRest();
  await notice(page).expectText(/1 word marked/);
  expect(await stored()).toMatchObject([{ lemma: 'taciturn' }]);
});
