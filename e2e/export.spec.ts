import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { openExchange, sighting } from './support/exchange';
import { expect, test } from './support/extension';

test('words leave as CSV, as a plain list and as a file for Anki', async ({ context, ask }) => {
  await ask('word.set', { word: sighting('abstruse', '=1+1 is not abstruse, "José" said.'), status: 'learning' });
  await ask('word.set', { word: sighting('taciturn'), status: 'known' });
  await ask('word.note', { language: 'en', lemma: 'abstruse', note: 'Not “obtuse”.' });
  const { page, press, choose } = await openExchange(context);
  async function exported(button) {
    const [download] = await Promise.all([page.waitForEvent('download'), press(button)]);
    return readFileSync(await download.path(), 'utf8');
  }

  const csv = await exported('Spreadsheet (CSV)');
  expect(csv[0]).toBe('\ufeff');
  expect(Papa.parse(csv, { header: true }).data).toMatchObject([
    {
      Word: 'abstruse',
      Status: 'learning',
      Meaning: expect.stringContaining('difficult'),
      Note: 'Not “obtuse”.',
      Sentence: `'=1+1 is not abstruse, "José" said.`,
      Address: 'https://example.org/story',
    },
    { Word: 'taciturn', Status: 'known' },
  ]);
  expect(await exported('Plain list')).toBe('abstruse\ntaciturn\n');

  await choose('Words', 'Learning');
  const lines = (await exported('File for Anki')).trimEnd().split('\n');
  expect(lines.slice(0, 3)).toEqual(['#separator:Tab', '#html:true', '#columns:Word\tMeaning\tSentence\tSource']);
  expect(lines.slice(4)).toEqual([
    expect.stringMatching(/^abstruse\t.*difficult.*\t.*José.*\t<a href=.*>A story<\/a>$/),
  ]);

  await ask('settings.setGeneral', { nativeLanguage: 'zh' });
  expect(await exported('File for Anki')).toMatch(/^abstruse\t.*\p{sc=Han}.* · .*difficult/mu);
  await ask('word.set', { word: { ...sighting('Hund'), language: 'de', pos: 'noun' }, status: 'learning' });
  expect(await ask('export.describe', { language: 'de', lemmas: ['Hund'] })).toMatchObject([
    { meaning: expect.stringMatching(/^.*[狗犬].* · .*dog/) },
  ]);
});
