import { readFileSync } from 'node:fs';
import { fixture, openExchange, sighting, statusesOf } from './support/exchange';
import { expect, test } from './support/extension';
import { expectMarks } from './support/words';

test('an import shows what it understood, asks, keeps my edits and is undone', async ({ context, ask, page, show }) => {
  await ask('word.set', { word: sighting('laconic'), status: 'learning' });
  await show('<p>An abstruse word from a taciturn man in the garden.</p>');
  await expectMarks(page, ['abstruse', 'taciturn']);
  const { page: dashboard, panel, press, choose } = await openExchange(context);

  await dashboard.getByLabel('Pasted words').fill('Abstruse\nmice\nlaconic\nH2O');
  await press('Read these words');
  await expect(dashboard.getByLabel('Language').first()).toHaveValue('en');
  await expect(dashboard.getByRole('button', { name: 'Import', exact: true })).toBeDisabled();
  await choose('These words are', 'Known');
  await expect(panel('Import')).toContainText(/2English, knownabstruse, mouse.*1Left as you set themlaconic/);
  await expect(panel('Import')).toContainText(/1 row skipped: Not a word.*Row 4: H2O/);
  expect(await statusesOf(ask)).toEqual({ laconic: 'learning' });
  await press('Import 2 words');
  await expect(panel('Import')).toContainText('Imported 2 words');
  expect(await statusesOf(ask)).toEqual({ abstruse: 'known', mouse: 'known', laconic: 'learning' });
  await page.bringToFront();
  await expectMarks(page, ['taciturn']);

  await dashboard.bringToFront();
  await press('Undo the import');
  await expect(panel('Import')).toContainText('undone for 2 words');
  expect(await statusesOf(ask)).toEqual({ laconic: 'learning' });
});

test('one target takes a workbook, a database, JSON and CSV, and refuses the unreadable', async ({ context, ask }) => {
  const { page, panel, press, choose, give } = await openExchange(context);
  async function accept(count) {
    await press(`Import ${count} words`);
    await expect(panel('Import')).toContainText(`Imported ${count} words`);
  }
  await give(fixture('import/sheet.xlsx'));
  await accept(3);
  await give(fixture('import/vocab.db'));
  await accept(2);
  await give(fixture('import/word-hunter.json'));
  await expect(panel('Import')).toContainText('Word Hunter took common words as known');
  await press('Cancel');
  expect(await statusesOf(ask)).toEqual({
    abstruse: 'learning',
    taciturn: 'known',
    mouse: 'known',
    gull: 'learning',
    laconic: 'known',
  });

  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'terms.csv'));
      return transfer;
    },
    readFileSync(fixture('import/lute.csv'), 'utf8'),
  );
  await page.dispatchEvent('.drop-target', 'drop', { dataTransfer });
  await expect(panel('Import')).toContainText('6 rows from Lute');
  await accept(4);
  expect(await statusesOf(ask, 'es')).toEqual({ gato: 'learning', perro: 'known', 'sin embargo': 'known' });
  const { languages } = await ask('settings.get', {});
  expect(languages.filter(({ learning }) => learning).map(({ code }) => code)).toEqual(['de', 'en', 'es']);

  await give('mots.csv', Buffer.from('mot;status\nfenêtre;known\nchevaux;known', 'latin1'));
  await expect(panel('Import')).toContainText(/mots.csv: This file is not valid UTF-8.*Nothing was changed/);
  await choose('Or say how it is encoded', 'Western European (Windows-1252)');
  await accept(2);
  expect(await statusesOf(ask, 'fr')).toEqual({ fenêtre: 'known', cheval: 'known' });
});
