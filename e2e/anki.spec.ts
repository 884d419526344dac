import { startAnki } from './support/anki';
import { openExchange, sighting, statusesOf } from './support/exchange';
import { expect, test } from './support/extension';
import { card } from './support/overlay';
import { expectMarks, hoverWord } from './support/words';

const DECK = 'My "hard"_words';

test('words go to a chosen deck once, and mature cards come back as known', async ({ context, ask, page, show }) => {
  const anki = await startAnki({ decks: ['Default', DECK, `${DECK}::Old`], apiKey: 'open sesame' });
  // Before anything else, so that the usual port is never contacted.
  await ask('anki.configure', { port: anki.port });
  const old = (front, interval, deck = `${DECK}::Old`) =>
    anki.notes.push({ deck, modelName: 'Basic', fields: { Front: front, Back: 'x' }, interval, mod: 1.7e9 });
  old('taciturn', 90);
  old('<b>Gulls</b>&nbsp;[sound:gull.mp3]', 21);
  old('harbor', 20);
  old('lens', 90, 'Default');
  for (const lemma of ['abstruse', 'taciturn']) {
    await ask('word.set', { word: sighting(lemma, `So <img src=x> ${lemma}.`), status: 'learning' });
  }

  const { page: dashboard, panel, press, choose } = await openExchange(context);
  await dashboard.getByText("If you changed AnkiConnect's settings").click();
  await expect(dashboard.getByLabel('Port', { exact: true })).toHaveValue(`${anki.port}`);
  expect(anki.requests).toBe(0);
  anki.isOpen = false;
  await press('Connect to Anki');
  await expect(panel('Anki')).toContainText(/Anki is not running.*Open Anki/);
  anki.isOpen = true;
  await press('Connect to Anki');
  await expect(panel('Anki')).toContainText('Anki wants its API key');
  await dashboard.getByLabel('API key').fill('open sesame');
  await dashboard.getByLabel('API key').blur();
  await expect.poll(async () => (await ask('anki.settings', {})).key).toBe('open sesame');
  await press('Connect to Anki');
  await choose('Deck for English', DECK);

  await press('Send words being learned');
  await expect(panel('Anki')).toContainText('Added to Anki: 1. Already there: 1.');
  const sent = anki.notes.at(-1);
  expect(sent.fields).toEqual({
    Word: 'abstruse',
    Meaning: expect.stringContaining('difficult'),
    Sentence: 'So &#60;img src=x&#62; abstruse.',
    Source: '<a href="https://example.org/story">A story</a>',
  });
  await press('Send words being learned');
  await expect(panel('Anki')).toContainText('Added to Anki: 0. Already there: 2.');

  // Reviewed since the click, unlike the old card for "taciturn".
  Object.assign(sent, { interval: 30, mod: sent.mod + 60 });
  // Over the preview of another list.
  await dashboard.getByLabel('Pasted').fill('lantern\nmeadow\norchard');
  await press('Read these words');
  await expect(panel('Import')).toContainText('3 rows');
  await press('Read mature cards');
  await press('Import 2 words');
  await expect(panel('Import')).toContainText('Imported 2 words');
  expect(await statusesOf(ask)).toEqual({ abstruse: 'known', gull: 'known', taciturn: 'learning' });

  await page.bringToFront();
  await show('<p>He gave a laconic answer to the question.</p>');
  await expectMarks(page, ['laconic']);
  await hoverWord(page, 'laconic');
  await card(page).press('More');
  await card(page).press('Send to Anki');
  await card(page).expectText(/Added to Anki/);
  expect(anki.notes.at(-1).fields).toMatchObject({
    Word: 'laconic',
    Sentence: expect.stringContaining('laconic answer'),
  });
  anki.close();
});
