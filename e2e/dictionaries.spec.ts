import { openOwnPage } from '../scripts/browser/drive';
import { starDictFiles, yomitanZip } from '../scripts/dictionaries/make';
import { expect, test } from './support/extension';
import { card } from './support/overlay';
import { expectMarks, hoverWord } from './support/words';

test('dictionaries are imported, shown safely, ordered, replaced and removed', async ({
  page,
  show,
  context,
  site,
  stored,
}) => {
  const dashboard = await openOwnPage(context, '/dashboard.html#dictionaries');
  async function choose(files, outcome) {
    const chosen = Object.entries(files).map(([name, buffer]) => ({
      name,
      buffer,
      mimeType: 'application/octet-stream',
    }));
    await dashboard.locator('input[type=file]').setInputFiles(chosen);
    await expect(dashboard.getByRole('main')).toContainText(outcome);
  }
  async function expectCard(pattern) {
    await page.bringToFront();
    await page.keyboard.press('Escape');
    await page.mouse.move(900, 800);
    await hoverWord(page, 'taciturn');
    await card(page).expectText(pattern);
    await dashboard.bringToFront();
  }

  const outside = `${site.origin}/outside`;
  const markup = `<b style="background:url(${outside})">says little</b><img src="${outside}" onerror="document.title='ran'">
    <script>document.title='ran'</script><link rel="stylesheet" href="${outside}"><iframe src="${outside}"></iframe>
    <form><input name="childNodes"></form><svg><image href="${outside}"/></svg><a href="${outside}">see quiet</a>`;
  await choose(
    starDictFiles('Star', [['taciturn', markup]], { types: 'h', packed: true }),
    'Imported “Star” for English: 1 word.',
  );
  await choose({ 'a.zip': yomitanZip({ title: 'Pocket' }, [['taciturn', ['old <i>text</i>']]]) }, 'Imported “Pocket”');
  await choose({ 'b.zip': yomitanZip({ title: 'Hanzi', sourceLanguage: 'zh' }, [['猫', ['cat']]]) }, 'for Chinese');
  await choose({ 'c.zip': Buffer.from('not a zip') }, 'Not imported. c.zip is damaged');

  await show('<p>A taciturn man.</p>');
  await expectMarks(page, ['taciturn']);
  await expectCard(/Star\s+says little\s+see quiet\s+Pocket\s+(?!old)/);
  expect(await card(page).box('.definition :is(a, img, iframe, svg, [style])')).toBeUndefined();
  expect([await page.title(), site.requests.filter(({ url }) => url === '/outside')]).toEqual(['A page', []]);

  await dashboard.getByRole('button', { name: 'Move Pocket up' }).click();
  await expect(dashboard.getByRole('button', { name: 'Move Pocket up' })).toBeDisabled();
  await expectCard(/Pocket\s+old <i>text<\/i>\s+Star/);
  await choose({ 'a.zip': yomitanZip({ title: 'Pocket' }, [['taciturn', ['new text']]]) }, 'Imported “Pocket”');
  await expectCard(/Pocket\s+new text\s+Star/);

  for (const title of ['Pocket', 'Star']) {
    await dashboard.getByRole('button', { name: `Remove ${title}` }).click();
    await dashboard.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
    await expect(dashboard.getByRole('button', { name: `Remove ${title}` })).toHaveCount(0);
  }
  await expect.poll(async () => (await stored('dictionaries')).map(({ title }) => title)).toEqual(['Hanzi']);
  expect(await stored('dictionaryBuckets')).toHaveLength(1);
});
