import { openPopup, stopWorker } from '../scripts/browser/drive';
import { expect, html, test } from './support/extension';
import { article, rows } from './support/reading-list';
import { expectMarks, marks, settle } from './support/words';

test("shows the main text's density, and switches the site off and on", async ({ page, site }) => {
  await page.goto(site.add('/story', article('abstruse', 6)));
  await expect.poll(() => marks(page)).toContain('abstruse');
  const popup = await openPopup(page);
  await expect(popup.getByRole('region', { name: 'This text' })).toContainText(
    /3\.0%.*1 different new word in 200 words/,
  );
  await popup.getByRole('switch').uncheck();
  await expectMarks(page, []);
  await page.reload();
  await settle(page);
  expect(await marks(page)).toEqual([]);
  await popup.getByRole('switch').check();
  await expect.poll(() => marks(page)).toContain('abstruse');
});

test('names the fewest words to learn, shows coverage, and leaves references out', async ({ page, site }) => {
  const after = `<p>He is taciturn, very taciturn, and she is very laconic.</p>
    <ol class="references">${'<li>An obsequious book about the new plan, which we read at home on a very good day.</li>'.repeat(9)}</ol>`;
  await page.goto(site.add('/story', article('abstruse', 9, { after })));
  const popup = await openPopup(page);
  const text = popup.getByRole('region', { name: 'This text' });
  await expect(text).toContainText(/5\.7%.*Above your target.*3 different new words in 210 words/);
  await text.getByText('Learn this word to bring it within your target').click();
  await expect(rows(text, 'Words to learn')).toHaveText(['abstruse ×9']);
  await expect(rows(text, 'New words')).toHaveText(['taciturn ×2', 'laconic']);
  await expect(text.locator('.coverage li').first()).toHaveText('100%to 1,000');
  await expect(text.locator('.coverage li').last()).toHaveText('0%rarer');

  await popup.getByRole('spinbutton').fill('1');
  await expect(popup.getByText('About 2% new words is easy reading')).toBeVisible();
  await popup.getByRole('spinbutton').blur();
  await expect(text).toContainText('Learn these 2 words');
});

test('ranks the articles that a page links to, and asks no other site for anything', async ({ page, site, ask }) => {
  const link = (url, title) => `<p><a href="${url}">${title}</a></p>`;
  site.add('/other', article('abstruse', 1));
  const redirect = (_, response) => response.writeHead(302, { location: `${site.otherOrigin}/other` }).end();
  const front = [
    link(site.add('/easy', article('laconic', 2)), 'An easy story about a plan'),
    link(site.add('/hard', article('taciturn', 15)), 'A hard story about a plan'),
    link(site.add('/fitting', article('abstruse', 8)), 'A fitting story &lt;b&gt;about a plan'),
    link('/fitting#comments', 'What people say here'),
    link('/sport', 'Sport'),
    link(`${site.otherOrigin}/other`, 'A story on another site'),
    link(site.add('/away', redirect), 'A story that leads away'),
  ];
  await page.goto(site.add('/front', html(front.join(''))));
  const asked = () => site.requests.map(({ url }) => url).filter((url) => !/front|favicon/.test(url));
  const popup = await openPopup(page);
  await settle(popup);
  expect(asked()).toEqual([]);

  await popup.getByRole('button', { name: 'Rank the links on this page' }).click();
  await expect(rows(popup)).toHaveText([/fitting story <b>.*4\.0%.*abstruse/, /easy.*1\.0%/]);
  await expect(rows(popup, 'Harder than your target')).toHaveText([/hard.*7\.5%/]);
  await expect(popup.locator('.failed')).toContainText(/leads away.*not followed/);
  await expect(popup.getByText('Left out: 1 link to other sites')).toBeVisible();

  await stopWorker(page);
  await popup.getByRole('checkbox', { name: 'Bookmarked: An easy story' }).check();
  await expect.poll(() => ask('bookmarks.rank', {})).toMatchObject({ within: [{ nwd: 0.01 }] });
  await expect(rows(await openPopup(page))).toHaveCount(2);
  expect(asked().sort()).toEqual(['/away', '/easy', '/fitting', '/hard']);
});

test('says why a page has no density, and never shows 0%', async ({ page, show }) => {
  const expectReason = async (body, reason) => {
    await page.bringToFront();
    await show(body);
    const text = (await openPopup(page)).getByRole('region', { name: 'This text' });
    await expect(text).toContainText(reason);
    await expect(text).not.toContainText('%');
  };
  await expectReason(
    '<canvas id="c"></canvas><script>c.getContext("2d").fillText("abstruse", 9, 9)</script>',
    'No readable text',
  );
  await expectReason('<p>Please log in to read this.</p>', 'Too little text');
  await expectReason(
    `<p>${'Il governo ha deciso che le nuove regole non saranno applicate prima del prossimo anno. '.repeat(5)}</p>`,
    'In Italian',
  );
  await expectReason(`<p>A page.</p><!-- ${'x'.repeat(12_000_000)} -->`, 'Too long');
});

test('a string too long to be a word is skipped, and the popup says so', async ({ page, site }) => {
  await page.goto(
    site.add('/blob', article('abstruse', 1).replace('</article>', `<p>It is ${'ab'.repeat(20_000)}.</p></article>`)),
  );
  await expect.poll(() => marks(page)).toContain('abstruse');
  await expect((await openPopup(page)).getByRole('region', { name: 'This text' })).toContainText(
    /Skipped \d+ strings? too long/,
  );
  expect(Math.max(...(await marks(page)).map(({ length }) => length))).toBe(8);
});
