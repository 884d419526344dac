import { browser } from 'wxt/browser';
import { readerQuery } from '../../platform/reader-url';

export function isTextUrl(url: string): boolean {
  return /^(https?|file):/.test(url) || readerQuery(url) !== undefined;
}

export function isFetchable(url: string): boolean {
  return /^https?:/.test(url);
}

/**
 * The address under which a text is kept, whichever part of it is pointed to and whether or not through the reader.
 * A fragment that is a path names a page of its own.
 */
export function textUrl(url: string): string {
  const direct = readerQuery(url)?.get('url') || url;
  const fragment = direct.indexOf('#');
  return fragment < 0 || /[/!]/.test(direct.charAt(fragment + 1)) ? direct : direct.slice(0, fragment);
}

/** `tabs.get` hides the address of the extension's own pages, such as the reader. */
export async function urlOfTab(tabId: number): Promise<string | undefined> {
  const tab = await browser.tabs.get(tabId).catch(() => undefined);
  return tab && (tab.url ?? (await browser.runtime.getContexts({ tabIds: [tabId], frameIds: [0] }))[0]?.documentUrl);
}
