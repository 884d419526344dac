import { browser } from 'wxt/browser';
import type { OffscreenMessages } from './messages/announcements';
import type { Envelope } from './send';

const IDLE_MS = 10_000;

let opened: Promise<void> | undefined;
let pending = 0;
let closing: ReturnType<typeof setTimeout> | undefined;
let closed: Promise<void> = Promise.resolve();

async function open(): Promise<void> {
  await closed;
  // One that an earlier run of the worker opened may still be there.
  if (await chrome.offscreen.hasDocument()) return;
  await chrome.offscreen.createDocument({
    url: browser.runtime.getURL('/offscreen.html'),
    reasons: ['DOM_PARSER', 'WORKERS'],
    justification: 'Finds the main text of pages and PDFs, to measure their new-word density.',
  });
}

function close(): void {
  opened = undefined;
  closed = chrome.offscreen.closeDocument().catch(() => undefined);
}

/** The worker has no DOMParser and cannot start pdf.js's worker, so parsing happens in a hidden document. */
export async function askOffscreen<Type extends keyof OffscreenMessages>(
  type: Type,
  body: Parameters<OffscreenMessages[Type]>[0],
): Promise<ReturnType<OffscreenMessages[Type]>> {
  clearTimeout(closing);
  pending++;
  try {
    await (opened ??= open());
    return await browser.runtime.sendMessage({ to: 'offscreen', type, body } satisfies Envelope);
  } catch (error) {
    // The document may have crashed, or never opened. The next request starts afresh.
    opened = undefined;
    throw error;
  } finally {
    if (--pending === 0) closing = setTimeout(close, IDLE_MS);
  }
}
