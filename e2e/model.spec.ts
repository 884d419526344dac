import { stopWorker } from '../scripts/browser/drive';
import { expect, test } from './support/extension';
import { clickWord, marks, settle } from './support/words';

const HARD =
  'abstruse taciturn obsequious perfunctory laconic truculent recalcitrant ephemeral sardonic lugubrious pugnacious querulous'.split(
    ' ',
  );
const MIDDLING = ['meticulous', 'ambiguous', 'coherent', 'plausible'];
const sentences = (words) =>
  words.map((word) => `<p>The man that we saw in the house was very ${word} on that day.</p>`).join('');

async function clickAll(page, stored) {
  await expect.poll(() => marks(page)).toEqual([...HARD, ...MIDDLING].sort());
  for (const word of HARD) await clickWord(page, word);
  await expect.poll(async () => (await stored()).length).toBe(HARD.length);
}

test('clicks teach the model, which changes the marks of the next page and not of this one', async ({
  page,
  show,
  stored,
}) => {
  await show(sentences([...HARD, ...MIDDLING]));
  await clickAll(page, stored);
  await expect.poll(async () => (await stored('models'))[0]?.next, { timeout: 15_000 }).toBeTruthy();
  await page.waitForTimeout(2500);
  expect(await marks(page)).toEqual(MIDDLING.toSorted());

  await stopWorker(page);
  await show(sentences([...MIDDLING, 'zorblaxious']));
  await expect
    .poll(async () => (await marks(page)).filter((word) => word !== 'zorblaxious'), { timeout: 15_000 })
    .toEqual([]);
  await expect.poll(async () => (await stored('models'))[0].next).toBeUndefined();
});

test('with learning switched off, clicks change only their own words', async ({ page, show, stored, ask }) => {
  await ask('settings.setGeneral', { predict: false });
  await show(sentences([...HARD, ...MIDDLING]));
  await clickAll(page, stored);
  await ask('model.overview', { language: 'en' });
  await show(sentences(MIDDLING));
  await expect.poll(() => marks(page)).toEqual(MIDDLING.toSorted());
});

/** The overview takes in whatever evidence is waiting. */
async function wordsRead(ask, welcome) {
  await ask('model.overview', { language: 'en' });
  return welcome.evaluate(async () => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open('wordlight'));
    const row = await result(database.transaction('readings').objectStore('readings').get('en'));
    database.close();
    return Object.fromEntries(
      [...(row?.words ?? [])].map(([lemma, time]) => [lemma, time > 0 ? 'unmarked' : 'marked']),
    );
  });
}

async function linger(page) {
  await page.keyboard.press('Shift');
  await page.waitForTimeout(3500);
  await page.keyboard.press('Shift');
  await settle(page);
}

test('text that a clicking reader lingers on is evidence, and text that a page cycles is not', async ({
  page,
  show,
  ask,
  welcome,
}) => {
  await show(sentences(['laconic']));
  await expect.poll(() => marks(page)).toEqual(['laconic']);
  await linger(page);
  expect(await wordsRead(ask, welcome)).toEqual({});
  await clickWord(page, 'laconic');

  await show(sentences(['sardonic']));
  await page.evaluate((words) => {
    let turn = 0;
    setInterval(() => {
      document.querySelector('p').textContent =
        `The man that we saw in the house ${++turn} was very ${words[turn % words.length]} on that day.`;
      dispatchEvent(new WheelEvent('wheel'));
    }, 300);
  }, HARD);
  await linger(page);
  expect(await wordsRead(ask, welcome)).toEqual({});

  await show(sentences(['ephemeral']));
  await expect.poll(() => marks(page)).toEqual(['ephemeral']);
  await linger(page);
  await expect.poll(() => wordsRead(ask, welcome)).toMatchObject({ ephemeral: 'marked', house: 'unmarked' });
});
