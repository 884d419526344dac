import { storeTexts, urlOf } from '../scripts/bench/popup/made-pool';
import { openOwnPage, openPopup, stopWorker } from '../scripts/browser/drive';
import { openLibrary } from '../scripts/packs/library';
import { expect, html, test } from './support/extension';
import { column, makePdf } from './support/make-pdf';
import { notice } from './support/overlay';
import { article, bookmark, endGrace, rows } from './support/reading-list';
import { clickWord, expectMarks, settle } from './support/words';

const SLOW = { timeout: 20_000 };

test('chosen folders are fetched without cookies, ranked by the rule, filtered and ticked', async ({
  page,
  context,
  site,
  welcome,
}) => {
  await context.addCookies([{ name: 'login', value: 'secret', url: site.origin }]);
  const news = await bookmark(welcome, 'News');
  const science = await bookmark(welcome, 'Science', undefined, news.id);
  const bank = await bookmark(welcome, 'Bank');
  const easy = await bookmark(welcome, 'Easy café', site.add('/easy', article('laconic', 2)), news.id);
  await bookmark(welcome, 'Just over', site.add('/over', article('taciturn', 11)), news.id);
  await bookmark(welcome, 'Fitting', site.add('/fitting', article('abstruse', 8)), science.id);
  await bookmark(welcome, 'Account', site.add('/account', article('abstruse', 1)), bank.id);
  await bookmark(welcome, 'A script', 'javascript:alert(1)', news.id);
  const popup = await openPopup(page);
  await popup.getByRole('button', { name: 'Choose folders' }).click();
  await popup.getByRole('checkbox', { name: 'News' }).check();
  await settle(popup);
  expect(site.requests).toEqual([]);

  await popup.getByRole('button', { name: 'Measure 3 bookmarks' }).click();
  await expect(rows(popup)).toHaveText([/Fitting4\.0%127\.0\.0\.1 · 1 min · abstruse/, /Easy.*1\.0%/], SLOW);
  await expect(rows(popup, 'Harder than your target')).toHaveText([/Just over.*5\.5%/]);
  await expect(popup.getByText('1 bookmark not measured yet')).toBeVisible();

  await popup.getByRole('spinbutton').fill('6');
  await popup.getByRole('spinbutton').blur();
  await expect(rows(popup)).toHaveText([/Just over/, /Fitting/, /Easy/]);
  await popup.getByRole('searchbox').fill('CAFE');
  await expect(rows(popup)).toHaveText([/Easy/]);
  await popup.getByRole('searchbox').fill('');
  await popup.getByLabel('Folder').selectOption(science.id);
  await expect(rows(popup)).toHaveText([/Fitting/]);
  await welcome.evaluate(([id, parentId]) => chrome.bookmarks.move(id, { parentId }), [easy.id, science.id]);
  await popup.getByRole('checkbox', { name: 'Read: Fitting' }).click();
  await expect(rows(popup)).toHaveText([/Easy/]);
  await popup.getByLabel('Show').selectOption('read');
  await expect(rows(popup)).toHaveText([/Fitting/]);
  await popup.getByRole('button', { name: 'Undo' }).click();
  await expect(popup.getByText('No text matches.')).toBeVisible();

  await page.bringToFront();
  await page.goto(site.add('/word', html('<p>He is a taciturn man.</p>')));
  await expectMarks(page, ['taciturn']);
  await clickWord(page, 'taciturn');
  await notice(page).expectText(/taciturn/);
  await expect(rows(await openPopup(page))).toHaveText([/Fitting/, /Easy/, /Just over.*0\.0%/]);
  const fetched = site.requests.filter(({ url }) => !/word|favicon/.test(url));
  expect(fetched.map(({ url, headers }) => [url, headers.cookie]).sort()).toEqual([
    ['/easy', undefined],
    ['/fitting', undefined],
    ['/over', undefined],
  ]);

  await stopWorker(page);
  const dashboard = await openOwnPage(context, '/dashboard.html#reading-list');
  await expect(rows(dashboard)).toHaveCount(3);
  await expect(dashboard.getByRole('figure')).toContainText('English: 3 texts');
});

test('each failure has its reason, and a visit measures what a fetch could not', async ({
  page,
  site,
  welcome,
  ask,
}) => {
  const redirect = (location) => (_, response) => response.writeHead(302, { location }).end();
  const members = site.add('/members', (request, response) =>
    request.headers.cookie
      ? response.writeHead(200, { 'content-type': 'text/html' }).end(article('abstruse', 6))
      : redirect(site.add('/login', article('abstruse', 0)))(request, response),
  );
  const pdf = await makePdf([column(72, 100, Array(4).fill('We think that the new plan is very abstruse today.'))]);
  const latin1 = Buffer.from(article('soupçon', 2).replace('utf-8', 'windows-1252'), 'latin1');
  const spanish = 'El gobierno ha decidido que las nuevas normas no se aplicarán antes del año que viene. '.repeat(5);
  const texts = {
    Members: members,
    Form: site.add('/form', article('abstruse', 0, { after: '<input type="password">' })),
    Dead: `${site.origin}/dead`,
    Short: site.add('/short', html('<p>Only a few words.</p>')),
    Spanish: site.add('/spanish', html(`<p>${spanish}</p>`)),
    Picture: site.add('/picture', 'x', { 'content-type': 'image/png' }),
    Huge: site.add('/huge', 'x', { 'content-length': '60000000' }),
    Paper: site.add('/get', Buffer.from(pdf), { 'content-type': 'application/octet-stream' }),
    Old: site.add('/old', latin1, { 'content-type': 'text/html' }),
  };
  for (const [title, url] of Object.entries(texts)) await bookmark(welcome, title, url);
  await ask('bookmarks.fetch', { which: 'unmeasured' });
  const list = () => ask('bookmarks.rank', {});
  await expect.poll(list, SLOW).toMatchObject({ fetching: null, unmeasured: 0 });
  const { within, harder, failed } = await list();
  expect(Object.fromEntries(failed.map(({ title, problem }) => [title, problem.kind]))).toEqual({
    Members: 'login',
    Form: 'login',
    Dead: 'http-error',
    Short: 'too-short',
    Spanish: 'other-language',
    Picture: 'not-a-text',
    Huge: 'too-large',
  });
  expect(within).toMatchObject([
    { title: 'Old', runningWords: 200, topWords: [expect.stringMatching(/^soup[cç]on$/)] },
  ]);
  expect(harder).toMatchObject([{ title: 'Paper', nwd: 0.1 }]);

  await page.context().addCookies([{ name: 'login', value: 'secret', url: site.origin }]);
  await page.goto(members);
  await expect.poll(list, SLOW).toMatchObject({ within: [{ title: 'Members', nwd: 0.03 }, { title: 'Old' }] });
  await ask('bookmarks.fetch', { which: 'tried' });
  await expect.poll(list, SLOW).toMatchObject({ fetching: null, within: [{ title: 'Members' }, { title: 'Old' }] });
  await ask('settings.setLanguage', { language: 'es', changes: { learning: true } });
  expect(await list()).toMatchObject({ unmeasured: 1 });
});

test('fetching asks a host for one page at a time, and carries on after the worker stops', async ({
  page,
  site,
  welcome,
  ask,
  stored,
}) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  for (let n = 0; n < 5; n++) {
    const answer = async (_, response) => {
      if (n === 2) await released;
      response.writeHead(200, { 'content-type': 'text/html' }).end(article('abstruse', n));
    };
    await bookmark(welcome, `Text ${n}`, site.add(`/text-${n}`, answer));
  }
  await ask('bookmarks.fetch', { which: 'unmeasured' });
  await expect.poll(() => site.requests.length, SLOW).toBe(3);
  await settle(page);
  expect(site.requests).toHaveLength(3);
  expect((await ask('bookmarks.rank', {})).fetching).toEqual({ done: 2, total: 5 });
  expect(await welcome.evaluate(() => chrome.alarms.get('fetch-bookmarks'))).toMatchObject({ periodInMinutes: 0.5 });

  await stopWorker(page);
  release();
  // The alarm alone wakes the worker, here without its half a minute's wait.
  await welcome.evaluate(() => chrome.alarms.create('fetch-bookmarks', { when: Date.now() + 100 }));
  await expect.poll(() => stored('fetchJobs'), SLOW).toEqual([]);
  expect(await ask('bookmarks.rank', {})).toMatchObject({ withinCount: 5, fetching: null });
  expect(site.requests.filter(({ url }) => url === '/text-0')).toHaveLength(1);
});

test('a page bookmarked while open is measured from its tab, read at its end, and leaves no word behind', async ({
  page,
  site,
  welcome,
  stored,
  ask,
}) => {
  await page.goto(site.add('/app', html('')));
  const layout = '<style>article p { margin: 0 0 2000px } footer { height: 9000px }</style>';
  await page.evaluate((markup) => (document.body.innerHTML = markup), layout + article('abstruse', 14));
  const { id } = await bookmark(welcome, 'Built by a script', `${page.url()}#part`);
  const list = () => ask('bookmarks.rank', { show: 'all' });
  await expect.poll(list, SLOW).toMatchObject({ harder: [{ nwd: 0.07, ticked: false }] });
  expect(site.requests.filter(({ url }) => url === '/app')).toHaveLength(1);

  await page.bringToFront();
  await page.mouse.wheel(0, 600);
  await settle(page);
  expect(await stored('readMarks')).toEqual([]);
  await page.mouse.wheel(0, 1200);
  await expect.poll(list).toMatchObject({ harder: [{ ticked: true }] });
  expect((await ask('bookmarks.rank', {})).harder).toEqual([]);

  expect(JSON.stringify(await stored('termPages'))).toContain('abstruse');
  await welcome.evaluate((removed) => chrome.bookmarks.remove(removed), id);
  await endGrace(welcome);
  await expect.poll(async () => (await stored('textBuckets')).flatMap(({ texts }) => texts)).toEqual([]);
  expect(JSON.stringify(await stored('termPages'))).not.toContain('abstruse');
});

test('a measurement outlasts a visit to a dead or walled page, and a removal that is undone', async ({
  page,
  site,
  welcome,
  ask,
}) => {
  const url = site.add('/text', article('abstruse', 14, { after: '<dialog><input type=password></dialog>' }));
  await page.goto(url);
  const { id } = await bookmark(welcome, 'A text', url);
  const list = () => ask('bookmarks.rank', {});
  const measured = { harder: [{ nwd: 0.07, ticked: false }] };
  await expect.poll(list, SLOW).toMatchObject(measured);

  const apology = '<p>We are very sorry, but we cannot show you this page today. '.repeat(4);
  const [{ id: tabId }] = await welcome.evaluate((address) => chrome.tabs.query({ url: address }), url);
  for (const [status, body] of [
    [404, apology],
    [200, `${apology}<input type=password>`],
  ]) {
    site.add('/text', (_, response) => response.writeHead(status, { 'content-type': 'text/html' }).end(html(body)));
    await page.reload();
    expect(await ask('tab.measure', { tabId })).toMatchObject({ nwd: 0 });
    expect(await list()).toMatchObject(measured);
  }

  await page.goto('about:blank');
  await welcome.evaluate((removed) => chrome.bookmarks.remove(removed), id);
  await settle(page);
  await bookmark(welcome, 'A text', url);
  await endGrace(welcome);
  await settle(page);
  expect(await list()).toMatchObject(measured);
});

test('a large pool answers provisionally on a cold worker, and edits count even then', async ({
  page,
  context,
  ask,
}) => {
  const { lexicon } = await (await openLibrary()).language('en');
  const own = await openOwnPage(context, '/dashboard.html#settings');
  await storeTexts(own, 30, 'en', lexicon);
  for (let n = 0; n < 30; n++) await bookmark(own, `Text ${n}`, urlOf(n));
  await stopWorker(page);
  const query = { hurried: true, limit: 30 };
  const exact = await ask('bookmarks.rank', query);
  expect(exact.provisional).toBe(false);
  await stopWorker(page);
  expect(await ask('bookmarks.rank', query)).toEqual({ ...exact, provisional: true });

  const words = exact.harder.flatMap(({ topWords }) => topWords).map((lemma) => ({ language: 'en', lemma }));
  await ask('words.know', { words });
  await stopWorker(page);
  const edited = await ask('bookmarks.rank', query);
  expect(edited.spreads).not.toEqual(exact.spreads);
  await expect((await openPopup(page)).locator('.read-next:not([aria-busy=true]) .texts li').first()).toBeVisible();
});
