/** PDFs for the reader's tests, and ways into the reader. */
import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { PDFDocument, PDFName, PDFString } from 'pdf-lib';
import { column, makePdf } from './make-pdf';

export const PDF = { 'content-type': 'application/pdf' };

const lines = (...texts) => column(72, 150, texts, { size: 14 });

/** Three pages in which all but a few words are easy. One hard word breaks at a line's end, and one at a page's. */
export function paper() {
  return makePdf([
    lines(
      'The old man wrote an abstruse book about the house by the',
      'river, and all of the people in the town said that it was perspi-',
      'cacious. His friend was a garrulous woman who read the book',
      'to her children every night, and they said that it was abstruse',
      'but good. After many years the children had become loqua-',
    ),
    lines(
      'cious too, and they went to live in the big city with their',
      'mother. There they found another abstruse book in a shop,',
      'and the obsequious man who sold it gave them some tea.',
    ),
    lines(
      'In the end they all came home to the small town, where the',
      'old man was still at work on one more abstruse story about',
      'a garrulous dog and the people who loved it very much.',
    ),
  ]);
}

/** The paper with a title, an outline, a form field and a script, and with links in page 1's top left corner. */
export async function interactivePaper(linkUrl = 'http://127.0.0.1/') {
  const pdf = await PDFDocument.load(await paper());
  const { context, catalog } = pdf;
  const [first, , last] = pdf.getPages();
  const toLastPage = [last.ref, 'XYZ', 0, 792, null];
  const actions = [
    { S: 'GoTo', D: toLastPage },
    { S: 'URI', URI: PDFString.of(linkUrl) },
    { S: 'URI', URI: PDFString.of('file:///local.pdf') },
    { S: 'URI', URI: PDFString.of('javascript:document.title="ran"') },
  ];
  actions.forEach((A, index) => {
    const Rect = [72 + 50 * index, 700, 112 + 50 * index, 720];
    first.node.addAnnot(context.register(context.obj({ Type: 'Annot', Subtype: 'Link', Rect, A })));
  });
  const outline = context.nextRef();
  const entry = context.register(context.obj({ Title: PDFString.of('Homecoming'), Parent: outline, Dest: toLastPage }));
  context.assign(outline, context.obj({ Type: 'Outlines', First: entry, Last: entry, Count: 1 }));
  catalog.set(PDFName.of('Outlines'), outline);
  pdf.getForm().createTextField('reader').addToPage(first, { x: 72, y: 480, width: 200, height: 20 });
  pdf.addJavaScript('fill', 'this.getField("reader").value = "ran";');
  pdf.setTitle('The House by the River');
  return pdf.save();
}

/** The frame in which the browser shows the reader, which is the main one only at the reader's own address. */
export async function readerIn(page) {
  const find = () => page.frames().find((frame) => frame.url().includes('/reader.html'));
  await expect.poll(find).toBeTruthy();
  return find();
}

/** Waits for the text of a page to be on the screen. */
export async function drawn(reader, page = 1) {
  await reader.locator(`.page[data-page-number="${page}"] .endOfContent`).waitFor({ state: 'attached' });
  return reader;
}

export async function openPdf(page, url, firstPage = 1) {
  await page.goto(url);
  return drawn(await readerIn(page), firstPage);
}

/** Where the mouse finds some text. Unlike a page's frames, the reader's has no element to measure. */
export function pointIn(reader, text) {
  return reader.evaluate((wanted) => {
    const span = [...document.querySelectorAll('.textLayer span')].find((one) => one.textContent.includes(wanted));
    const range = new Range();
    range.setStart(span.firstChild, span.textContent.indexOf(wanted));
    range.setEnd(span.firstChild, range.startOffset + wanted.length);
    const { x, y, width, height } = range.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }, text);
}

export function expectBrowsersViewer(page) {
  return expect.poll(() => page.frames().some((frame) => frame.url().endsWith('/index.html'))).toBe(true);
}

export async function downloadFrom(page, act) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** For the helpers that expect a page. The reader's frame fills its tab, but runs in a process of its own. */
export function asPage(reader) {
  const page = reader.page();
  const context = () => ({ newCDPSession: () => page.context().newCDPSession(reader) });
  return { context, mouse: page.mouse, waitForTimeout: (time) => page.waitForTimeout(time) };
}
