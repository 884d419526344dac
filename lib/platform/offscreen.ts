import { browser } from 'wxt/browser';
import type { OffscreenMessages } from './messages/announcements';
import type { Envelope } from './send';

const IDLE_MS = 10_000;

interface HiddenDocument {
  open(): Promise<void>;
  close(): Promise<void>;
}

const offscreenDocument: HiddenDocument = {
  async open() {
    // One that an earlier run of the worker opened may still be there.
    if (await chrome.offscreen.hasDocument()) return;
    await chrome.offscreen.createDocument({
      url: browser.runtime.getURL('/offscreen.html'),
      reasons: ['DOM_PARSER', 'WORKERS'],
      justification: 'Finds the main text of pages and PDFs, to measure their new-word density.',
    });
  },
  close: () => chrome.offscreen.closeDocument().catch(() => undefined),
};

/** Firefox's background is a page. A frame in it keeps the parsers out of every start, and frees them afterwards. */
const backgroundFrame: HiddenDocument = {
  open: () =>
    new Promise((loaded) => {
      const frame = Object.assign(document.createElement('iframe'), { src: '/offscreen.html', onload: () => loaded() });
      document.body.replaceChildren(frame);
    }),
  close: async () => document.body.replaceChildren(),
};

const hidden = import.meta.env.FIREFOX ? backgroundFrame : offscreenDocument;

let opened: Promise<void> | undefined;
let pending = 0;
let closing: ReturnType<typeof setTimeout> | undefined;
let closed: Promise<void> = Promise.resolve();

function close(): void {
  opened = undefined;
  closed = hidden.close();
}

/** Chrome's worker has no DOMParser and cannot start pdf.js's worker, so parsing happens in a hidden document. */
export async function askOffscreen<Type extends keyof OffscreenMessages>(
  type: Type,
  body: Parameters<OffscreenMessages[Type]>[0],
): Promise<ReturnType<OffscreenMessages[Type]>> {
  clearTimeout(closing);
  pending++;
  try {
    await (opened ??= closed.then(hidden.open));
    return await browser.runtime.sendMessage({ to: 'offscreen', type, body } satisfies Envelope);
  } catch (error) {
    // The document may have crashed, or never opened. The next request starts afresh.
    opened = undefined;
    throw error;
  } finally {
    if (--pending === 0) closing = setTimeout(close, IDLE_MS);
  }
}
