import { mkdir, writeFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { extensionUrl, workerOf } from '../scripts/browser/launch';
import { expect, html, storedRows, test } from './support/extension';
import {
  downloadFrom,
  drawn,
  expectBrowsersViewer,
  interactivePaper,
  openPdf,
  paper,
  PDF,
  readerIn,
} from './support/reader';
import { marks, settle } from './support/words';

const HAND_OVER = { name: 'Open in the browser’s viewer' };
const expectMarked = (reader) => expect.poll(() => marks(reader)).toContain('garrulous');
const requestsFor = (site, path) => site.requests.filter(({ url }) => url.startsWith(path));

test('a PDF opens at its own address with one request, and Back leaves it', async ({ page, site, show }) => {
  site.add('/get', await paper(), PDF);
  await show('<a href="/get?id=1">paper</a>');
  await page.click('a');
  await expectMarked(await readerIn(page));
  expect(page.url()).toBe(`${site.origin}/get?id=1`);
  expect(requestsFor(site, '/get')).toHaveLength(1);
  await page.goBack();
  await expect(page.getByRole('link')).toHaveText('paper');
  await page.goForward();
  await expectMarked(await readerIn(page));
  await page.reload();
  await expectMarked(await readerIn(page));
});

test('a form’s result opens behind a login, and survives the hand-over', async ({ page, site, show, context }) => {
  const bytes = await paper();
  site.add('/report', ({ method, headers }, response) =>
    method === 'POST' && headers.cookie === 'user=1'
      ? response.writeHead(200, PDF).end(bytes)
      : response.writeHead(403).end(),
  );
  await show('<form method="post" action="/report"><button>Go</button></form>', {
    headers: { 'set-cookie': 'user=1' },
  });
  await page.click('button');
  const reader = await readerIn(page);
  await expectMarked(reader);
  const [copy] = await Promise.all([context.waitForEvent('page'), reader.getByRole('button', HAND_OVER).click()]);
  await expectBrowsersViewer(copy);
});

test('one button hands over in place, and one setting ends the take-over', async ({ page, site, ask, welcome }) => {
  const url = site.add('/paper.pdf', await paper(), PDF);
  await (await openPdf(page, url)).getByRole('button', HAND_OVER).click();
  await expectBrowsersViewer(page);
  expect(page.url()).toBe(url);

  for (const takeOverPdfs of [false, true]) {
    await page.goto('about:blank');
    await ask('settings.setGeneral', { takeOverPdfs });
    const options = () => welcome.evaluate(() => chrome.mimeHandler.getMimeHandlerOptions('application/pdf'));
    await expect.poll(options).toMatchObject({ enabled: takeOverPdfs });
    await page.goto(url);
    await (takeOverPdfs ? expectMarked(await readerIn(page)) : expectBrowsersViewer(page));
  }
});

test('#page= is followed on opening, and when it changes', async ({ page, site }) => {
  const url = site.add('/paper.pdf', await paper(), PDF);
  const reader = await openPdf(page, `${url}#page=3`, 3);
  await expect(reader.getByLabel('Page', { exact: true })).toHaveValue('3');
  await page.goto(`${url}#page=2`);
  await expect(reader.getByLabel('Page', { exact: true })).toHaveValue('2');
});

test('HTML named .pdf is left alone, and an attachment is downloaded', async ({ page, site, show }) => {
  await page.goto(site.add('/paper.pdf', html('<h1>Sign in</h1>')));
  await expect(page.getByRole('heading')).toHaveText('Sign in');
  site.add('/get', await paper(), { ...PDF, 'content-disposition': 'attachment; filename=kept.pdf' });
  await show('<a href="/get">paper</a>');
  expect((await downloadFrom(page, () => page.click('a'))).name).toBe('kept.pdf');
});

test('a file host’s strict headers do not block a PDF, and still bind a page', async ({ page, site, welcome }) => {
  await expect.poll(() => welcome.evaluate(() => chrome.declarativeNetRequest.getDynamicRules())).not.toEqual([]);
  const strict = {
    'content-security-policy': "default-src 'none'; sandbox",
    'cross-origin-embedder-policy': 'require-corp',
    'x-frame-options': 'DENY',
  };
  await expectMarked(await openPdf(page, site.add('/upload', await paper(), { ...PDF, ...strict })));
  for (const type of ['text/html', 'application/pdf;, text/html', ['application/pdf', 'text/html']]) {
    await page.goto(
      site.add('/page', html('<script>document.title = "ran"</script>'), { ...strict, 'content-type': type }),
    );
    await expect(page).toHaveTitle('A page');
  }
});

for (const tag of ['embed src', 'object data', 'iframe src']) {
  test(`a PDF in <${tag}> is marked, and leaves its page the keyboard and the title`, async ({ page, site, show }) => {
    site.add('/paper.pdf', await interactivePaper(), PDF);
    await show(`<input autofocus><${tag}="/paper.pdf" width="320" height="400">`);
    const reader = await readerIn(page);
    await expectMarked(reader);
    expect(await reader.locator('.toolbar').evaluate((bar) => bar.scrollWidth)).toBeLessThanOrEqual(320);
    await expect(page.locator('input')).toBeFocused();
    await expect(page).toHaveTitle('A page');
  });
}

test('a local file opens by its address, from the picker and by a drop', async ({ page, context }, { outputDir }) => {
  const bytes = await paper();
  await mkdir(outputDir, { recursive: true });
  const path = `${outputDir}/local.pdf`;
  await writeFile(path, bytes);
  await expectMarked(await openPdf(page, pathToFileURL(path).href));

  await page.goto(await extensionUrl(context, '/reader.html'));
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByText('Choose a PDF').click()]);
  await chooser.setFiles(path);
  await expectMarked(page);
  await expect(page).toHaveTitle('local.pdf');

  const dataTransfer = await page.evaluateHandle(
    (data) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(data)], 'dropped.pdf'));
      return transfer;
    },
    [...(await interactivePaper())],
  );
  await page.dispatchEvent('.pages', 'drop', { dataTransfer });
  await expect(page).toHaveTitle('The House by the River');
  await expectMarked(await drawn(page));
  const [copy] = await Promise.all([context.waitForEvent('page'), page.getByRole('button', HAND_OVER).click()]);
  await expectBrowsersViewer(copy);
});

test('"Open in Wordlight" fetches a link with the user’s login', async ({ context, site, show }) => {
  const bytes = await paper();
  const url = site.add('/paper.pdf', ({ headers }, response) =>
    headers.cookie === 'user=1' ? response.writeHead(200, PDF).end(bytes) : response.writeHead(403).end(),
  );
  await show('', { headers: { 'set-cookie': 'user=1' } });
  const opened = context.waitForEvent('page');
  // The browser's menus cannot be driven from outside, so this raises the event that the item raises.
  await (
    await workerOf(context)
  ).evaluate(async (linkUrl) => {
    await chrome.contextMenus.update('web-pdf', {});
    chrome.contextMenus.onClicked.dispatch({ menuItemId: 'web-pdf', linkUrl });
  }, `${url}#page=3`);
  await expect((await opened).getByLabel('Page', { exact: true })).toHaveValue('3');
});

test('a web page cannot point the reader at an address', async ({ page, context, site, show }) => {
  const secret = site.add('/secret.pdf', await paper(), PDF);
  const reader = await extensionUrl(context, `/reader.html?url=${secret}`);
  await show(`<iframe src="${reader}"></iframe><a href="${reader}">go</a>`);
  await page.click('a');
  await settle(page);
  const shown = await openPdf(page, `${site.add('/own.pdf', await paper(), PDF)}?url=${secret}`);
  await expectMarked(shown);
  expect(requestsFor(site, '/secret')).toEqual([]);
});

test('a private window shows PDFs whether or not Wordlight may run there, and leaves no position', async ({
  page,
  context,
  site,
}) => {
  const url = site.add('/paper.pdf', await paper(), PDF);
  const welcome = await extensionUrl(context, '/welcome.html');
  async function openPrivately() {
    await expect(() => page.goto(welcome)).toPass();
    const opened = context.waitForEvent('page', (other) =>
      other.waitForURL(url).then(
        () => true,
        () => false,
      ),
    );
    await page.evaluate((address) => chrome.windows.create({ incognito: true, url: address }), url);
    return opened;
  }
  const barred = await openPrivately();
  await expectBrowsersViewer(barred);
  await barred.close();

  await page.goto('chrome://extensions');
  const restarted = context.waitForEvent('serviceworker');
  await page.evaluate(async (extensionId) => {
    await chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true });
    await chrome.developerPrivate.updateExtensionConfiguration({ extensionId, incognitoAccess: true });
  }, new URL(welcome).host);
  await restarted;
  const reader = await readerIn(await openPrivately());
  await expectMarked(reader);
  await reader.getByRole('button', { name: 'Zoom in' }).click();
  await settle(page);
  expect(await storedRows(page, 'positions')).toEqual([]);
});
