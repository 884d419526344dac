import { browser } from 'wxt/browser';
import { tellTabs } from '../platform/tabs';

/** Gives the content script to pages that were loaded without it. It takes the place of any that is there. */
async function reachOpenTabs(): Promise<void> {
  const [{ js = [], css = [], matches }] = browser.runtime.getManifest().content_scripts as [
    { js?: string[]; css?: string[]; matches: string[] },
  ];
  for (const tab of await browser.tabs.query({ url: matches, discarded: false })) {
    const target = { tabId: tab.id!, allFrames: true };
    // Some tabs, such as the browser's own store, refuse scripts.
    void Promise.allSettled([
      chrome.scripting.insertCSS({ target, files: css, origin: import.meta.env.FIREFOX ? 'USER' : 'AUTHOR' }),
      chrome.scripting.executeScript({ target, files: js }),
    ]);
  }
}

export function watchInstallation(): void {
  browser.runtime.onInstalled.addListener(async ({ reason }) => {
    // Firefox does this itself.
    if (!import.meta.env.FIREFOX && (reason === 'install' || reason === 'update')) await reachOpenTabs();
    if (reason === 'install') await browser.tabs.create({ url: browser.runtime.getURL('/welcome.html') });
  });
  browser.permissions.onAdded.addListener(({ origins }) => origins?.length && void reachOpenTabs());
  browser.permissions.onRemoved.addListener(() => void tellTabs('marks.outdated', {}));
}
