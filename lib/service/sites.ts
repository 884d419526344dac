/** The switch for a site. It goes by the tab's address, so it covers the frames inside the page. */
import { type Browser, browser } from 'wxt/browser';
import { tellTabs } from '../platform/tabs';
import { loadSiteSwitch, saveSiteSwitch } from '../store/settings';

type Tab = Pick<Browser.tabs.Tab, 'url' | 'incognito'>;

export function siteOf({ url }: Tab): string | undefined {
  if (url?.startsWith('file:')) return 'local files';
  return url && /^https?:/.test(url) ? new URL(url).hostname.replace(/^www\./, '') : undefined;
}

/** A private window's switches are held in memory only. */
const privateKey = (host: string): string => `private-site:${host}`;

export async function isOn(tab: Tab): Promise<boolean> {
  const host = siteOf(tab);
  if (!host) return true;
  const held = tab.incognito ? (await browser.storage.session.get(privateKey(host)))[privateKey(host)] : undefined;
  return (held as boolean | undefined) ?? loadSiteSwitch(host);
}

export async function switchSite(tab: Tab, on: boolean): Promise<void> {
  const host = siteOf(tab);
  if (!host) return;
  await (tab.incognito ? browser.storage.session.set({ [privateKey(host)]: on }) : saveSiteSwitch(host, on));
  await tellTabs('marks.outdated', {});
}
