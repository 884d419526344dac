import { openPopup } from '../scripts/browser/drive';
import { expect, html, test } from './support/extension';
import { notice } from './support/overlay';
import { clickWord, expectMarks, marks, settle } from './support/words';

/** An article of 200 words, of which `count` are the rare word, between a menu and a footer that must not count. */
function article(word, count) {
  const sentences = Array.from(
    { length: 20 },
    (_, at) => `We think that the new plan is very ${at < count ? word : 'good'} today.`,
  );
  return html(`<nav><a href="/">A pellucid menu</a></nav>
    <article><p>${sentences.slice(0, 10).join(' ')}</p><p>${sentences.slice(10).join(' ')}</p></article>
    <footer class="footer">An esoteric footer</footer>`);
}

const bookmark = (welcome, title, url) =>
  welcome.evaluate((details) => chrome.bookmarks.create(details), { title, url });
const rows = (popup, name) => popup.getByRole('list', { name }).getByRole('listitem');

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

test('bookmarks are fetched only on request, without cookies, and ranked by the rule', async ({
  page,
  context,
  site,
  welcome,
}) => {
  await context.addCookies([{ name: 'login', value: 'secret', url: site.origin }]);
  await bookmark(welcome, 'Easy', site.add('/easy', article('laconic', 2)));
  await bookmark(welcome, 'Just over', site.add('/over', article('taciturn', 11)));
  await bookmark(welcome, 'Fitting', site.add('/fitting', article('abstruse', 8)));
  await bookmark(welcome, 'Dead', `${site.origin}/dead`);
  const popup = await openPopup(page);
  await expect(popup.getByRole('spinbutton')).toHaveValue('5');
  await settle(popup);
  expect(site.requests).toEqual([]);

  await popup.getByRole('button', { name: 'Measure 4 bookmarks' }).click();
  await expect(rows(popup, 'Within your target')).toHaveText([/Fitting.*4\.0%/, /Easy.*1\.0%/]);
  await expect(rows(popup, 'Harder than your target')).toHaveText([/Just over.*5\.5%/]);
  await expect(popup.locator('details')).toContainText(/Dead.*error 404/);
  expect(site.requests.map(({ headers }) => headers.cookie)).toEqual([undefined, undefined, undefined, undefined]);

  await popup.getByRole('spinbutton').fill('6');
  await popup.getByRole('spinbutton').blur();
  await expect(rows(popup, 'Within your target')).toHaveText([/Just over/, /Fitting/, /Easy/]);

  await page.bringToFront();
  await page.goto(site.add('/word', html('<p>He is a taciturn man.</p>')));
  await expectMarks(page, ['taciturn']);
  await clickWord(page, 'taciturn');
  await notice(page).expectText(/taciturn/);
  await expect(rows(await openPopup(page), 'Within your target')).toHaveText([/Fitting/, /Easy/, /Just over.*0\.0%/]);
});

test('a page that is bookmarked while open is measured from its tab', async ({ page, site, welcome, stored }) => {
  await page.goto(site.add('/app', html('')));
  await page.evaluate((markup) => (document.body.innerHTML = markup), article('abstruse', 4));
  const { id } = await bookmark(welcome, 'Built by a script', `${page.url()}#part`);
  await expect.poll(async () => (await stored('texts')).length).toBe(1);
  expect(site.requests.filter(({ url }) => url === '/app')).toHaveLength(1);
  await page.goto('about:blank');
  await expect(rows(await openPopup(page), 'Within your target')).toHaveText([/Built by a script.*2\.0%/]);
  await welcome.evaluate((removed) => chrome.bookmarks.remove(removed), id);
  await expect.poll(() => stored('texts')).toEqual([]);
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
