import { PDFDocument } from 'pdf-lib';
import { extensionUrl } from '../scripts/browser/launch';
import { expect, html, test } from './support/extension';
import { downloadFrom, drawn, interactivePaper, openPdf, paper, PDF, pointIn } from './support/reader';
import { settle } from './support/words';

const pageField = (reader) => reader.getByLabel('Page', { exact: true });
const firstPageBox = (reader) => reader.locator('.page').first().boundingBox();

test('the keyboard works at once: paging, zoom, rotation and search', async ({ page, site }) => {
  const reader = await openPdf(page, site.add('/paper.pdf', await paper(), PDF));
  for (const [key, number] of Object.entries({ ArrowRight: '2', End: '3', Home: '1' })) {
    await page.keyboard.press(key);
    await expect(pageField(reader)).toHaveValue(number);
    await settle(page);
  }
  const { width } = await firstPageBox(reader);
  await page.keyboard.press('Control+=');
  await expect.poll(async () => (await firstPageBox(reader)).width).toBeGreaterThan(width);
  await page.keyboard.press('Control+]');
  await expect.poll(() => firstPageBox(reader).then((box) => box.width > box.height)).toBe(true);

  await page.keyboard.press('Control+f');
  await expect(reader.getByRole('search').getByRole('textbox')).toBeFocused();
  await page.keyboard.type('garrulous');
  await expect(reader.getByRole('search')).toContainText('1 of 2');
  await page.keyboard.press('Enter');
  await expect(reader.locator('[data-page-number="3"] .highlight.selected')).toBeInViewport();
  await page.keyboard.type('zz');
  await expect(reader.getByRole('search')).toContainText('No matches');
});

test('the page, zoom and rotation are remembered, unless the address names a page', async ({ page, site, stored }) => {
  const url = site.add('/paper.pdf', await paper(), PDF);
  let reader = await openPdf(page, url);
  await reader.getByLabel('Zoom', { exact: true }).selectOption('150%');
  await reader.getByRole('button', { name: 'Rotate' }).click();
  await pageField(reader).fill('2');
  await pageField(reader).press('Enter');
  await expect.poll(() => stored('positions')).toMatchObject([{ position: { pageNumber: 2, rotation: 90 } }]);

  await page.goto('about:blank');
  reader = await openPdf(page, url, 2);
  await expect(pageField(reader)).toHaveValue('2');
  await expect(reader.getByLabel('Zoom', { exact: true })).toHaveValue('1.5');
  await page.goto('about:blank');
  reader = await openPdf(page, `${url}#page=1`);
  await settle(page);
  await expect(pageField(reader)).toHaveValue('1');
});

test('the outline and links lead through the document and back, under its title', async ({ page, site }) => {
  const reader = await openPdf(page, site.add('/paper.pdf', await interactivePaper(), PDF));
  await expect(page).toHaveTitle('The House by the River');
  await reader.locator('.linkAnnotation a').first().click();
  await expect(pageField(reader)).toHaveValue('3');
  await reader.getByText('Back to page 1').click();
  await expect(pageField(reader)).toHaveValue('1');
  await reader.getByRole('button', { name: 'Contents and pages' }).click();
  await reader.getByText('Homecoming').click();
  await expect(pageField(reader)).toHaveValue('3');
});

test('a PDF’s links can do no more than a page’s, and its scripts never run', async ({ page, site, context }) => {
  site.add('/login', html(''), { 'set-cookie': ['strict=1; SameSite=Strict', 'lax=1; SameSite=Lax'] });
  await page.goto(`${site.otherOrigin}/login`);
  site.add('/account', html('Account'));
  const target = `${site.otherOrigin}/account?a=1&b=2;c#part`;
  const reader = await openPdf(page, site.add('/paper.pdf', await interactivePaper(target), PDF));
  await expect(reader.locator('.textWidgetAnnotation input')).toHaveValue('');
  await expect(reader.locator('a[href^="file:"], a[href^="javascript:"]')).toHaveCount(0);
  const [opened] = await Promise.all([context.waitForEvent('page'), reader.locator('a[href*=account]').click()]);
  await expect(opened).toHaveURL(target);
  expect(site.requests.find(({ url }) => url.startsWith('/account')).headers.cookie).toBe('lax=1');
});

test('a download is the file itself, or has what was entered in its form', async ({ page, site }) => {
  const original = await interactivePaper();
  const reader = await openPdf(page, site.add('/my%20paper', original, PDF));
  const download = () => downloadFrom(page, () => reader.getByRole('button', { name: 'Download' }).click());
  expect(await download()).toEqual({ name: 'my paper.pdf', bytes: Buffer.from(original) });
  await reader.locator('.textWidgetAnnotation input').fill('filled in');
  const saved = await PDFDocument.load((await download()).bytes);
  expect(saved.getForm().getTextField('reader').getText()).toBe('filled in');
});

test('another file takes the place of a filled form only once the user has agreed', async ({ page, context }) => {
  await page.goto(await extensionUrl(context, '/reader.html'));
  const pick = async (name, bytes) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name, mimeType: 'application/pdf', buffer: Buffer.from(await bytes) });
  await pick('form.pdf', interactivePaper());
  const field = page.locator('.textWidgetAnnotation input');
  await field.fill('filled in');
  await pick('next.pdf', paper());
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
  await expect(field).toHaveValue('filled in');
  await pick('next.pdf', paper());
  await page.getByRole('button', { name: 'Open it' }).click();
  await expect(page).toHaveTitle('next.pdf');
});

test('selected text is copied', async ({ page, site, show }) => {
  const reader = await openPdf(page, site.add('/paper.pdf', await paper(), PDF));
  await page.mouse.dblclick(...(await pointIn(reader, 'garrulous')));
  await page.keyboard.press('ControlOrMeta+c');
  await show('<textarea></textarea>');
  await page.locator('textarea').press('ControlOrMeta+v');
  await expect(page.locator('textarea')).toHaveValue('garrulous');
});

test('printing gives one sheet for each page, at the page’s size', async ({ page, site, context }) => {
  const url = site.add('/paper.pdf', await paper(), PDF);
  await page.goto(new URL(`/reader.html?url=${url}`, context.serviceWorkers()[0].url()).href);
  await drawn(page);
  // A headless browser has no print dialog, so the test prints to a file in its place.
  await page.evaluate(() => void (window.print = () => (window.printing = true)));
  await page.keyboard.press('Control+p');
  await expect.poll(() => page.evaluate('window.printing')).toBe(true);
  const printed = await PDFDocument.load(await page.pdf({ preferCSSPageSize: true }));
  expect(printed.getPages().map((sheet) => sheet.getSize())).toEqual(Array(3).fill({ width: 612, height: 792 }));
  await expect(page.locator('.print-sheets')).toHaveCount(0);
});
