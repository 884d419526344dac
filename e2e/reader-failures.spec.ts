import { createHash } from 'node:crypto';
import { PDFDocument, PDFHexString } from 'pdf-lib';
import { openPopup } from '../scripts/browser/drive';
import { extensionUrl } from '../scripts/browser/launch';
import { expect, html, test } from './support/extension';
import { drawn, expectBrowsersViewer, openPdf, paper, PDF, readerIn } from './support/reader';

/** One empty page, locked by revision 5 of the standard security handler. With no content, nothing is enciphered. */
async function locked(password) {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  pdf.addPage();
  const hex = (bytes) => PDFHexString.of(bytes.toString('hex'));
  const salt = Buffer.alloc(8);
  const digest = createHash('sha256').update(password).update(salt).digest();
  const [key, U] = [hex(Buffer.alloc(32)), hex(Buffer.concat([digest, salt, salt]))];
  const handler = { Filter: 'Standard', V: 5, R: 5, Length: 256, P: -4, U, O: hex(Buffer.alloc(48)), UE: key, OE: key };
  pdf.context.trailerInfo.Encrypt = pdf.context.obj({
    ...handler,
    CF: { StdCF: { CFM: 'AESV3' } },
    Perms: key,
    StmF: 'StdCF',
    StrF: 'StdCF',
  });
  pdf.context.trailerInfo.ID = pdf.context.obj([key, key]);
  return pdf.save({ useObjectStreams: false });
}

test('a locked file asks for its password until it is right', async ({ page, site }) => {
  await page.goto(site.add('/locked.pdf', await locked('sesame'), PDF));
  const reader = await readerIn(page);
  await expect(reader.getByRole('heading')).toHaveText('This PDF is locked');
  await reader.getByLabel('Password').fill('barley');
  await reader.getByText('Unlock').click();
  await expect(reader.getByRole('alert')).toContainText('not right');
  await reader.getByLabel('Password').fill('sesame');
  await reader.getByText('Unlock').click();
  await drawn(reader);
});

test('a scan is shown, and has no density in the reader or the popup', async ({ page, site }) => {
  const scan = await PDFDocument.create();
  scan.addPage().drawRectangle({ x: 72, y: 600, width: 300, height: 12 });
  const reader = await openPdf(page, site.add('/scan.pdf', await scan.save(), PDF));
  await expect(reader.getByText('No text to read')).toBeVisible();
  await expect(reader.locator('.words-button')).not.toContainText('%');
  await expect((await openPopup(page)).getByLabel('This text')).toHaveText(/^No readable text\.[^%]*$/);
});

test('a file that cannot be shown gets its cause', async ({ page, site }) => {
  const bytes = await paper();
  const announcing = (size, then) => (_, response) =>
    response.writeHead(200, { ...PDF, 'content-length': size }).write(bytes, () => then?.(response));
  const cases = [
    [bytes.slice(0, bytes.length / 2), 'Its end is missing'],
    [announcing(bytes.length * 2, (response) => setTimeout(() => response.destroy(), 500)), 'The download broke off'],
    [announcing(600e6), 'up to 500 MB'],
    [html('Sign in'), 'a web page, not a PDF'],
    ['%PDF-1.7\nnonsense\n%%EOF', 'This PDF is damaged'],
  ];
  for (const [index, [body, cause]] of cases.entries()) {
    await page.goto('about:blank');
    await page.goto(site.add(`/${index}.pdf`, body, PDF), { waitUntil: 'commit' });
    await expect((await readerIn(page)).getByRole('main')).toContainText(cause);
  }
  await (await readerIn(page)).getByText('Open in the browser’s viewer').click();
  await expectBrowsersViewer(page);
});

test('what is left of a truncated file is shown with a warning', async ({ page, site }) => {
  const whole = Buffer.from(await (await PDFDocument.load(await paper())).save({ useObjectStreams: false }));
  const reader = await openPdf(page, site.add('/cut.pdf', whole.subarray(0, whole.lastIndexOf('%%EOF')), PDF));
  await expect(reader.getByText('This file is incomplete')).toBeVisible();
});

test('an address that cannot be fetched gets the reason and a file picker', async ({
  page,
  context,
  site,
}, testInfo) => {
  const cases = {
    [`file://${testInfo.outputPath('missing.pdf')}`]: 'will not hand over this local file',
    [site.add('/private.pdf', (_, response) => response.writeHead(403).end())]: 'error 403. You may need to sign in',
    'javascript:void 0': 'This address cannot be opened',
  };
  for (const [url, reason] of Object.entries(cases)) {
    await page.goto(await extensionUrl(context, `/reader.html?${new URLSearchParams({ url })}`));
    await expect(page.getByRole('main')).toContainText(reason);
    await expect(page.getByRole('button', { name: 'Choose a PDF' })).toBeVisible();
  }
});
