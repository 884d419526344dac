import { statSync, writeFileSync } from 'node:fs';
import { FIREFOX_ORIGIN } from '../../scripts/browser/firefox';
import { inWindow, openOwnTab } from '../../scripts/browser/firefox-drive';
import { expect, html } from '../support/extension';
import { interactivePaper, paper, PDF } from '../support/reader';
import { clickWord, marks } from '../support/words';
import { expectText, looksMarked, openPopup, overlay, press, settle, stopBackground, test } from './support';

const READER = `${FIREFOX_ORIGIN}/reader.html`;

const addressOf = (page) => page.evaluate(() => location.href).catch(() => '');
const expectMarked = (page) => expect.poll(() => marks(page).catch(() => [])).toContain('garrulous');
const expectFirefoxViewer = (page) =>
  expect.poll(() => page.evaluate(() => document.contentType).catch(() => '')).toBe('application/pdf');

/** Puppeteer's own ways wait for a navigation that Firefox does not report. */
const goBack = (firefox) => inWindow(firefox, () => gBrowser.goBack(false));
const goTo = (firefox, url) => inWindow(firefox, (address) => openTrustedLinkIn(address, 'current'), url);

test('PDFs open in the reader, from a link, a form and the picker', async ({
  firefox,
  tab,
  site,
  welcome,
  stored,
}, testInfo) => {
  const bytes = await paper();
  const asked = (path) => site.requests.filter(({ url }) => url === path).map(({ method }) => method);
  const start = site.add(
    '/start',
    html(`<a href="/paper.pdf">Paper</a><form method="post" action="/result"><button>Send</button></form>`),
  );
  const url = site.add('/paper.pdf', bytes, { ...PDF, 'content-security-policy': 'sandbox' });
  site.add('/result', bytes, PDF);
  await tab.goto(start);

  await test.step('a link opens with one request, though the background was asleep', async () => {
    await stopBackground(firefox);
    await press(tab, 'Paper');
    await expectMarked(tab);
    await expect.poll(() => looksMarked(tab, 'perspi-')).toBe(true);
    expect(asked('/paper.pdf')).toEqual(['GET']);
  });

  await test.step("a click saves the word with the PDF's own address, and the popup has its density", async () => {
    await clickWord(tab, 'river');
    await overlay(tab, '.notice').expectText(/river/);
    expect(JSON.stringify(await stored())).toContain(url);
    const popup = await openPopup(welcome);
    await popup.expectText(/\d\.\d%.*different new words/s);
    await popup.close();
  });

  await test.step("Back leads to the page, and a form's result is not asked for twice", async () => {
    await goBack(firefox);
    await expect.poll(() => addressOf(tab)).toBe(start);
    await press(tab, 'Send');
    await expectMarked(tab);
    expect(asked('/result')).toEqual(['POST']);
  });

  await test.step('a local file opens through the picker', async () => {
    const file = testInfo.outputPath('local.pdf');
    writeFileSync(file, bytes);
    await tab.close();
    const reader = await openOwnTab(welcome, '/reader.html');
    // Puppeteer cannot answer the system's dialog here, so the input is kept from opening it and filled directly.
    await reader.evaluate(() => {
      HTMLInputElement.prototype.click = function () {
        window.picker = this;
      };
    });
    await press(reader, 'Choose a PDF');
    await (await reader.evaluateHandle(() => window.picker)).uploadFile(file);
    await expectMarked(reader);
  });
});

test("a PDF's link opens, with no more cookies than a page's link has", async ({ firefox, tab, site }) => {
  site.add('/login', html(''), { 'set-cookie': ['strict=1; SameSite=Strict', 'lax=1; SameSite=Lax'] });
  await tab.goto(`${site.otherOrigin}/login`);
  site.add('/account', html('Account'));
  await goTo(firefox, site.add('/paper.pdf', await interactivePaper(`${site.otherOrigin}/account?a=1&b=2;c`), PDF));
  await expectMarked(tab);
  await expect.poll(() => tab.evaluate(() => !!document.querySelector('a[href*=account]'))).toBe(true);
  await tab.evaluate(() => document.querySelector('a[href*=account]').click());
  const cookies = () =>
    site.requests.filter(({ url }) => url === '/account?a=1&b=2;c').map(({ headers }) => headers.cookie);
  await expect.poll(cookies).toEqual(['lax=1']);
});

test('what is not for the reader stays out of it', async ({ firefox, tab, site, ask }, testInfo) => {
  const bytes = await paper();
  const secret = site.add('/secret', bytes, PDF);
  const wasAsked = (path) => site.requests.some(({ url }) => url === path);

  await test.step('a page can neither frame the reader nor go to it', async () => {
    const address = `${READER}?url=${secret}`;
    await tab.goto(site.add('/framing', html(`<iframe src="${address}"></iframe><a href="${address}">Go</a>`)));
    await press(tab, 'Go');
    await settle();
    expect([await addressOf(tab), wasAsked('/secret')]).toEqual([`${site.origin}/framing`, false]);
  });

  await test.step('a reloaded reader follows no redirect', async () => {
    await goTo(firefox, site.add('/changing', bytes, PDF));
    await expectMarked(tab);
    site.add('/changing', (_, response) => response.writeHead(302, { location: secret }).end());
    await inWindow(firefox, () => gBrowser.reload());
    await expectText(tab, /no longer has the file/);
    expect(wasAsked('/secret')).toBe(false);
  });

  await test.step('a download that breaks off says so', async () => {
    const broken = site.add('/broken', (_, response) => {
      response.writeHead(200, { ...PDF, 'content-length': bytes.length }).write(bytes.subarray(0, 200));
      setTimeout(() => response.destroy(), 500);
    });
    await goTo(firefox, broken);
    await expectText(tab, /This file is incomplete/);
  });

  await test.step('a tab that leaves a slow download stays where it went', async () => {
    await goTo(
      firefox,
      site.add('/slow', (_, response) => response.writeHead(200, PDF).write(bytes.subarray(0, 2000))),
    );
    await expectText(tab, /Wordlight is downloading/);
    const elsewhere = site.add('/elsewhere', html('<p>Another page.</p>'));
    await goTo(firefox, elsewhere);
    await expectText(tab, /Another page/);
    await settle();
    expect(await addressOf(tab)).toBe(elsewhere);
  });

  await test.step('with the setting off, Firefox shows a PDF itself, also from its cache', async () => {
    const cached = site.add('/cached.pdf', bytes, { ...PDF, 'cache-control': 'max-age=600' });
    await goTo(firefox, cached);
    await expectMarked(tab);
    await ask('settings.setGeneral', { takeOverPdfs: false });
    await goTo(firefox, cached);
    await expectFirefoxViewer(tab);
    await ask('settings.setGeneral', { takeOverPdfs: true });
  });

  await test.step('an attachment and a download link are saved whole', async () => {
    site.add('/attached', bytes, { ...PDF, 'content-disposition': 'attachment; filename="attached.pdf"' });
    site.add('/linked.pdf', bytes, PDF);
    for (const [link, name] of [
      ['href="/attached"', 'attached.pdf'],
      ['href="/linked.pdf" download', 'linked.pdf'],
    ]) {
      const page = await firefox.newPage();
      await page.goto(site.add('/files', html(`<a ${link}>Save</a>`)));
      await press(page, 'Save');
      await expect.poll(() => statSync(testInfo.outputPath(name), { throwIfNoEntry: false })?.size).toBe(bytes.length);
    }
  });
});
