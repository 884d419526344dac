/** "Open in Wordlight" in a link's context menu. */
import { browser } from 'wxt/browser';

function readerUrl(url = ''): string {
  return `${browser.runtime.getURL('/reader.html')}?${new URLSearchParams({ url })}`;
}

const pdfLinks = (prefix: string): string[] => [`${prefix}/*pdf*`, `${prefix}/*PDF*`];

export function watchLinkMenu(): void {
  browser.runtime.onInstalled.addListener(async () => {
    await browser.contextMenus.removeAll();
    const item = { title: 'Open in Wordlight', contexts: ['link'] as ['link'] };
    browser.contextMenus.create({ ...item, id: 'web-pdf', targetUrlPatterns: pdfLinks('*://*') });
    // A web page may not link to a local file, and gets no way round that here.
    browser.contextMenus.create({
      ...item,
      id: 'local-pdf',
      targetUrlPatterns: pdfLinks('file://'),
      documentUrlPatterns: ['file:///*'],
    });
  });
  browser.contextMenus.onClicked.addListener(({ menuItemId, linkUrl }, tab) => {
    if (!String(menuItemId).endsWith('-pdf')) return;
    // The browser would move the reader's own page to an ordinary window, and so into the history.
    const url = tab?.incognito ? linkUrl : readerUrl(linkUrl);
    void browser.tabs.create({ url, windowId: tab?.windowId, openerTabId: tab?.id });
  });
}
