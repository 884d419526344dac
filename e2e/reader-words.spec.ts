import Papa from 'papaparse';
import { PDFDocument, StandardFonts } from 'pdf-lib';
import { openPopup, stopWorker } from '../scripts/browser/drive';
import { workerOf } from '../scripts/browser/launch';
import { expect, test as base } from './support/extension';
import { column, makePdf } from './support/make-pdf';
import { card, notice } from './support/overlay';
import { asPage, downloadFrom, openPdf, paper, PDF, pointIn } from './support/reader';
import { expectMarks, marks, pressShortcut, settle } from './support/words';

const test = base.extend({
  reader: async ({ page, site }, use) => {
    const reader = await openPdf(page, site.add('/paper.pdf', await paper(), PDF));
    await expectMarks(reader, MARKED);
    // The press that gives a window the focus toggles nothing.
    await settle(page);
    await use(reader);
  },
});

/** On page 1, and on page 2, which is drawn ahead. */
const MARKED = 'abstruse perspi- cacious garrulous abstruse loqua- cious abstruse obsequious'.split(' ');
const rows = (reader) => reader.locator('.word-list tbody tr');
const lemmas = (reader) => rows(reader).getByRole('button');

test('a click on either half of a broken word toggles all of it, and the panel follows', async ({
  page,
  reader,
  stored,
  site,
}) => {
  await page.mouse.click(...(await pointIn(reader, 'cacious')));
  await expectMarks(
    reader,
    MARKED.filter((word) => !/perspi|cacious/.test(word)),
  );
  await notice(asPage(reader)).expectText(/perspicacious/);
  await page.mouse.click(...(await pointIn(reader, 'river')));
  await expectMarks(reader, ['river'], 'learning');
  await expect(lemmas(reader)).toHaveText(['abstruse', 'garrulous', 'loquacious', 'river']);
  expect(await stored()).toMatchObject([
    { lemma: 'perspicacious', status: 'known' },
    {
      lemma: 'river',
      encounter: { url: `${site.origin}/paper.pdf#page=1`, sentence: expect.stringMatching(/^The old/) },
    },
  ]);
  await notice(asPage(reader)).press('Undo');
  await expect(lemmas(reader)).toHaveText(['abstruse', 'garrulous', 'loquacious']);
});

test("the popup's “I know the rest” reaches the reader, which does not have the keyboard", async ({
  page,
  reader,
  stored,
}) => {
  await reader.locator('.page').last().scrollIntoViewIfNeeded();
  await settle(page);
  await (await openPopup(page)).getByRole('button', { name: 'I know the rest' }).click();
  await expect.poll(stored).toContainEqual(expect.objectContaining({ lemma: 'garrulous', status: 'known' }));
});

test('resting on a word or stepping to it opens its card', async ({ page, reader, context }) => {
  await page.mouse.move(...(await pointIn(reader, 'garrulous')));
  await card(asPage(reader)).expectText(/garrulous/);
  await page.mouse.move(1, 1);
  await card(asPage(reader)).expectClosed();
  await pressShortcut(await workerOf(context), 'next-word');
  await card(asPage(reader)).expectText(/abstruse/);
});

test('the second half of a word is marked when the reader opens on its page', async ({ page, site }) => {
  const reader = await openPdf(page, `${site.add('/paper.pdf', await paper(), PDF)}#page=2`, 2);
  await expect.poll(() => marks(reader)).toContain('cious');
});

test('marks survive the search, which rewrites the text under them', async ({ page, reader }) => {
  await page.keyboard.press('Control+f');
  await reader.getByRole('search').getByRole('textbox').fill('rul');
  await expectMarks(reader, [...MARKED.filter((word) => word !== 'garrulous'), 'gar', 'rul', 'ous']);
  await page.keyboard.press('Escape');
  await expectMarks(reader, MARKED);
});

test('a mark is on its printed word at any zoom and rotation', async ({ page, site }) => {
  const line = 'We will fill it with all its little bits, said the garrulous woman, when my mom comes home.';
  const bytes = await makePdf([column(72, 100, [line])]);
  const times = await (await PDFDocument.create()).embedFont(StandardFonts.TimesRoman);
  const widthOf = (text) => [...text].reduce((sum, letter) => sum + times.widthOfTextAtSize(letter, 10), 0);
  const centre = [72 + widthOf(line.split('garrulous')[0]) + widthOf('garrulous') / 2, 97];
  const reader = await openPdf(page, site.add('/line.pdf', bytes, PDF));
  await expectMarks(reader, ['garrulous']);
  /** The mark's centre on the unrotated page, in points. */
  const markedCentre = (turns) =>
    reader.evaluate((quarters) => {
      const [marked] = CSS.highlights.get('wordlight-new-tint');
      const range = new Range();
      range.setStart(marked.startContainer, marked.startOffset);
      range.setEnd(marked.endContainer, marked.endOffset);
      const [box, sheet] = [range, document.querySelector('.canvasWrapper')].map((one) => one.getBoundingClientRect());
      let [x, y] = [(box.x + box.width / 2 - sheet.x) / sheet.width, (box.y + box.height / 2 - sheet.y) / sheet.height];
      for (let turn = 0; turn < quarters; turn++) [x, y] = [y, 1 - x];
      return [x * 612, y * 792];
    }, turns);
  for (const [turns, zoom] of ['50%', '300%', '75%', '150%'].entries()) {
    await reader.getByLabel('Zoom', { exact: true }).selectOption(zoom);
    await expect(async () => {
      const [x, y] = await markedCentre(turns);
      expect(Math.hypot(x - centre[0], y - centre[1]), `${x} ${y}`).toBeLessThan(1.5);
    }).toPass({ timeout: 15_000 });
    await reader.getByRole('button', { name: 'Rotate' }).click();
  }
});

test('the panel lists the page’s words, explains one and steps through its occurrences', async ({ reader }) => {
  await expect(lemmas(reader)).toHaveText(['abstruse', 'garrulous', 'loquacious', 'perspicacious']);
  await expect(rows(reader).first().getByRole('cell')).toHaveText(['adj.', /^\d+,\d{3}$/, '4']);
  await lemmas(reader).first().click();
  const chosen = reader.getByLabel('Chosen word');
  await expect(chosen).toContainText('difficult to');
  for (const place of ['1 of 4 · page 1', '2 of 4 · page 1', '3 of 4 · page 2', '4 of 4 · page 3', '1 of 4 · page 1']) {
    await expect(chosen).toContainText(place);
    await expectMarks(reader, ['abstruse'], 'chosen');
    await expect(reader.getByLabel('Page', { exact: true })).toHaveValue(place.at(-1));
    await chosen.getByLabel('Next occurrence').click();
  }
  await chosen.getByText('I know it').click();
  await expect(lemmas(reader)).toHaveText(['garrulous', 'loquacious', 'perspicacious']);
});

test('the whole document is listed by frequency, and exported', async ({ page, reader }) => {
  await reader.getByText('Whole document').click();
  const byFrequency = ['abstruse', 'garrulous', 'perspicacious', 'loquacious', 'obsequious'];
  await expect(lemmas(reader)).toHaveText(byFrequency);
  await stopWorker(page);
  const { name, bytes } = await downloadFrom(page, () => reader.getByText('Export glossary').click());
  expect(name).toBe('paper glossary.csv');
  const { data } = Papa.parse(bytes.toString(), { header: true });
  expect(data.map((row) => row.Word)).toEqual(byFrequency);
  expect(data[4]).toMatchObject({
    Count: '1',
    'First page': '2',
    Meaning: expect.stringContaining('flattery'),
    Sentence: expect.stringMatching(/^There they found .* some tea\.$/),
  });
});

test('the popup and the reading list show the reader’s density', async ({ page, reader, welcome, ask }) => {
  // Nine of the paper's 127 words.
  await expect(reader.locator('.words-button')).toHaveText('Words 7.1%');
  await welcome.evaluate((url) => chrome.bookmarks.create({ url, title: 'Paper' }), page.url());
  await expect.poll(() => ask('bookmarks.rank', {})).toMatchObject({ harder: [{ title: 'Paper', nwd: 9 / 127 }] });
  await expect((await openPopup(page)).getByLabel('This text')).toContainText('7.1% new words');
});

test('switching a language off and on again recounts the document', async ({ reader, ask }) => {
  await ask('settings.setLanguage', { language: 'en', changes: { learning: false } });
  await expect(reader.getByText('In English, which you are not learning.')).toBeVisible();
  await ask('settings.setLanguage', { language: 'en', changes: { learning: true } });
  await expect(lemmas(reader)).toHaveCount(4);
});
