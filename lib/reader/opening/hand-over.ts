import type { PDFDocumentProxy } from 'pdfjs-dist';
import { type Browser, browser } from 'wxt/browser';
import type { Source } from './source';

/** Opens a tab beside the reader's, in the same window, which may be a private one. */
export async function openTab(url: string, active = true): Promise<Browser.tabs.Tab> {
  const tab = await browser.tabs.getCurrent();
  return browser.tabs.create({ url, active, windowId: tab?.windowId, openerTabId: tab?.id });
}

/** Whether this is the copy that `handOver` made, which the browser has brought back to the reader. */
export function isHandedOver(source: Source): boolean {
  return source.url.startsWith(`blob:${location.origin}/`);
}

async function openCopy(bytes: BlobPart): Promise<void> {
  await openTab(URL.createObjectURL(new Blob([bytes], { type: 'application/pdf' })));
}

async function canBeAskedForAgain(url: string): Promise<boolean> {
  if (!/^https?:/.test(url)) return true;
  const response = await fetch(url, { credentials: 'include', redirect: 'manual' }).catch(() => undefined);
  await response?.body?.cancel();
  return !!response?.ok && /^application\/pdf/i.test(response.headers.get('content-type') ?? '');
}

/**
 * Shows the file in the browser's own viewer. In place the browser asks for the URL again with GET, which would lose
 * a form's result or a single-use link. Those, like picked files and filled forms, open as a copy in a new tab.
 */
export async function handOver(source: Source, pdf?: PDFDocumentProxy): Promise<void> {
  if (pdf && (!source.stream || pdf.annotationStorage.size > 0 || !(await canBeAskedForAgain(source.url)))) {
    return openCopy(await currentBytes(pdf));
  }
  if (source.caught) return openCopy(source.caught);
  if (!import.meta.env.FIREFOX && source.stream) return chrome.mimeHandler.abortAndFallbackToNativeHandler();
  await browser.tabs.update({ url: source.url });
}

/** The file as it came, or with what has been entered in its forms. */
export async function currentBytes(pdf: PDFDocumentProxy): Promise<Uint8Array<ArrayBuffer>> {
  return (await (pdf.annotationStorage.size > 0 ? pdf.saveDocument() : pdf.getData())) as Uint8Array<ArrayBuffer>;
}
