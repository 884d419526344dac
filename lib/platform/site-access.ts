/** The user can withdraw "all sites" in either browser, and nothing is marked without it. */
import { browser } from 'wxt/browser';

const ALL_SITES = { origins: ['<all_urls>'] };

export function hasSiteAccess(): Promise<boolean> {
  return browser.permissions.contains(ALL_SITES);
}

/** Call it straight from a click, before any `await`. */
export function requestSiteAccess(): Promise<boolean> {
  return browser.permissions.request(ALL_SITES);
}
