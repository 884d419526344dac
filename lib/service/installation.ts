import { browser } from 'wxt/browser';

/** The browser gives the content script only to pages loaded from now on, and an update cuts off the old one. */
async function reachOpenTabs(): Promise<void> {
  const [{ js = [], css = [], matches }] = browser.runtime.getManifest().content_scripts as [
    { js?: string[]; css?: string[]; matches: string[] },
  ];
  for (const tab of await browser.tabs.query({ url: matches, discarded: false })) {
    const target = { tabId: tab.id!, allFrames: true };
    // Some tabs, such as the browser's own store, refuse scripts.
    void Promise.allSettled([
      chrome.scripting.insertCSS({ target, files: css }),
      chrome.scripting.executeScript({ target, files: js }),
    ]);
  }
}

export function watchInstallation(): void {
  browser.runtime.onInstalled.addListener(async ({ reason }) => {
    if (reason === 'install' || reason === 'update') await reachOpenTabs();
    if (reason === 'install') await browser.tabs.create({ url: browser.runtime.getURL('/welcome.html') });
  });
}
