/** "Open in Wordlight" in a link's context menu. */
import { browser } from 'wxt/browser';
import { t } from '../i18n/messages';
import { readerUrl } from '../platform/reader-url';

const pdfLinks = (prefix: string): string[] => [`${prefix}/*pdf*`, `${prefix}/*PDF*`];

async function createItems(): Promise<void> {
  await browser.contextMenus.removeAll();
  const item = { title: t('browser.open-link'), contexts: ['link'] as ['link'] };
  browser.contextMenus.create({ ...item, id: 'web-pdf', targetUrlPatterns: pdfLinks('*://*') });
  // A web page may not link to a local file, and gets no way round that here.
  browser.contextMenus.create({
    ...item,
    id: 'local-pdf',
    targetUrlPatterns: pdfLinks('file://'),
    documentUrlPatterns: ['file:///*'],
  });
}

export function watchLinkMenu(): void {
  // Both can come at one start, and the second must not add to what the first is still making.
  let created = Promise.resolve();
  const create = (): void => void (created = created.then(createItems));
  browser.runtime.onInstalled.addListener(create);
  // The browser's language may have changed.
  browser.runtime.onStartup.addListener(create);
  browser.contextMenus.onClicked.addListener(({ linkUrl = '' }, tab) => {
    // Chrome would move the reader's own page to an ordinary window, and so into the history.
    const url = tab?.incognito ? linkUrl : readerUrl({ url: linkUrl });
    void browser.tabs.create({ url, windowId: tab?.windowId, openerTabId: tab?.id });
  });
}
