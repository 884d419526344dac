/**
 * Firefox lets no extension stand in for its viewer. So the response is caught as it arrives, and the tab then goes
 * to the reader, which is handed those bytes. Nothing is asked for twice, so a form's result and a single-use link
 * open too. A redirect would need a web-accessible reader, which any site could then open with an address of its own.
 */
import type { WebRequest } from 'webextension-polyfill';
import { t } from '../../i18n/messages';
import { firefox } from '../../platform/firefox';
import type { CaughtPdf } from '../../platform/messages/reader';
import { MAX_PDF_BYTES } from '../../platform/pdf-limit';
import { readerUrl, withoutFragment } from '../../platform/reader-url';
import { loadGeneralSettings } from '../../store/settings';

interface Catch {
  /** Without its fragment. */
  url: string;
  disposition: string | null;
  chunks: Blob[];
}

/** NS_BINDING_ABORTED, as webNavigation words it. */
const ABORTED = 'Error code 2152398850';

/** By tab, from the response's headers until the reader takes it or the tab goes elsewhere. */
const catches = new Map<number, Catch>();

/** Keeps the body, and gives the tab a line of text in its place. */
function divert(requestId: string, { chunks }: Catch): void {
  const filter = firefox.webRequest.filterResponseData(requestId);
  let size = 0;
  filter.onstart = () => filter.write(new TextEncoder().encode(t('source.downloading')));
  filter.ondata = ({ data }) => {
    // Enough is kept for the reader to see that it is too large.
    if (size > MAX_PDF_BYTES) return filter.close();
    size += data.byteLength;
    chunks.push(new Blob([data]));
  };
  filter.onstop = () => filter.close();
}

async function catchPdf(response: WebRequest.OnHeadersReceivedDetailsType): Promise<WebRequest.BlockingResponse> {
  const { requestId, tabId, url, statusCode, responseHeaders = [] } = response;
  const header = (wanted: string): string | null =>
    responseHeaders.findLast(({ name }) => name.toLowerCase() === wanted)?.value ?? null;
  const disposition = header('content-disposition');
  const isShown = statusCode === 200 && tabId >= 0 && !/^\s*attachment/i.test(disposition ?? '');
  if (!isShown || !/^application\/pdf\s*(;|$)/i.test(header('content-type') ?? '')) return {};
  if (Number(header('content-length')) > MAX_PDF_BYTES || !(await loadGeneralSettings()).takeOverPdfs) return {};

  const caught = { url: withoutFragment(url), disposition, chunks: [] };
  catches.set(tabId, caught);
  divert(requestId, caught);
  const others = responseHeaders.filter(({ name }) => !/^content-(type|disposition)$/i.test(name));
  return { responseHeaders: [...others, { name: 'Content-Type', value: 'text/plain; charset=utf-8' }] };
}

export function takeCaughtPdf(tabId: number): CaughtPdf | null {
  const caught = catches.get(tabId);
  catches.delete(tabId);
  return caught ? { file: new Blob(caught.chunks), disposition: caught.disposition } : null;
}

interface Navigation {
  tabId: number;
  frameId: number;
  url: string;
}

function openReader({ tabId, frameId, url }: Navigation): void {
  if (frameId === 0 && withoutFragment(url) === catches.get(tabId)?.url)
    void firefox.tabs.update(tabId, { url: `${readerUrl({ url })}&caught`, loadReplace: true });
}

function dropIfLeft({ tabId, frameId, url }: Navigation): void {
  const caught = frameId === 0 && catches.get(tabId);
  if (caught && withoutFragment(url) !== caught.url && !url.startsWith(readerUrl({ url: caught.url })))
    catches.delete(tabId);
}

export function watchResponses(): void {
  const { webRequest, webNavigation, tabs } = firefox;
  const pages: WebRequest.RequestFilter = { urls: ['*://*/*'], types: ['main_frame'] };
  // This also wakes the background while a request is on its way, so that the response does not wait for that.
  webRequest.onBeforeRequest.addListener(({ tabId }) => void catches.delete(tabId), pages);
  webRequest.onHeadersReceived.addListener(catchPdf, pages, ['blocking', 'responseHeaders']);
  webNavigation.onCompleted.addListener(openReader);
  // The reader explains a download that broke off. One that the user left must not pull the tab back.
  webNavigation.onErrorOccurred.addListener((failure) => {
    if ((failure as { error?: string }).error !== ABORTED) openReader(failure);
  });
  webNavigation.onCommitted.addListener(dropIfLeft);
  tabs.onRemoved.addListener((tabId) => catches.delete(tabId));
}
