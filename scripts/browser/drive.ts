/** Uses the installed extension from outside, for the sample, the tests and the benchmark. */
import type { BrowserContext, Page } from '@playwright/test';
import type { BodyOf, MessageType, ReplyOf } from '../../lib/platform/messages/table';
import { extensionUrl } from './launch';

export type Ask = <Type extends MessageType>(type: Type, body: BodyOf<Type>) => Promise<ReplyOf<Type>>;

/** Sends messages to the background from one of the extension's own pages. */
export function askerIn(ownPage: Page): Ask {
  return (type, body) =>
    ownPage.evaluate((envelope) => chrome.runtime.sendMessage(envelope), {
      to: 'background',
      type,
      body: body as unknown,
    });
}

export async function openOwnPage(context: BrowserContext, path: string): Promise<Page> {
  const page = await context.newPage();
  await page.goto(await extensionUrl(context, path));
  return page;
}

/** The popup as it opens over a page. It is in a tab of its own, because Playwright cannot reach the real one. */
export async function openPopup(page: Page): Promise<Page> {
  const popup = await page.context().newPage();
  await popup.setViewportSize({ width: 380, height: 590 });
  await page.bringToFront();
  await popup.goto(await extensionUrl(page.context(), '/popup.html'));
  await popup.locator('.popup').waitFor();
  await popup.bringToFront();
  return popup;
}

/** Stops the service worker, as thirty idle seconds do. */
export async function stopWorker(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('ServiceWorker.enable');
  await session.send('ServiceWorker.stopAllWorkers');
  await session.detach();
}
