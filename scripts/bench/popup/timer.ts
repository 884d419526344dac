import type { BrowserContext, Page } from '@playwright/test';
import { openOwnPage } from '../../browser/drive';
import { extensionUrl } from '../../browser/launch';

/** Lets the work that one step set off finish before the next is timed. */
const REST_MS = 300;
const BLANK = '/icon/16.png';

/** From the start of the popup's navigation to the frame that draws its first rows, and to that with the exact ones. */
const TIME_ROWS = `globalThis.rowsDrawn = Promise.all(['.texts li', '.read-next:not([aria-busy=true]) .texts li'].map(
  (selector) => new Promise((drawn) => new MutationObserver((_, observer) => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    requestAnimationFrame(() => drawn(performance.now()));
  }).observe(document, { childList: true, attributes: true, subtree: true }))
))`;

/** A tab of the popup's size, for `timePopup`. */
export async function popupTab(context: BrowserContext): Promise<Page> {
  const page = await openOwnPage(context, BLANK);
  await page.setViewportSize({ width: 380, height: 590 });
  await page.addInitScript(TIME_ROWS);
  return page;
}

export async function timePopup(popup: Page, prepare?: () => Promise<unknown>): Promise<number[]> {
  await prepare?.();
  // Behind another tab, such as the welcome page, it would be drawn only once a second.
  await popup.bringToFront();
  await popup.waitForTimeout(REST_MS);
  await popup.goto(await extensionUrl(popup.context(), '/popup.html'), { waitUntil: 'commit' });
  const times = await popup.evaluate<number[]>('rowsDrawn');
  // The tab stays on one of our pages, so that starting a renderer for a tab is not timed.
  await popup.goto(await extensionUrl(popup.context(), BLANK));
  return times;
}
