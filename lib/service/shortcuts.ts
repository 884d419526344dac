import { browser } from 'wxt/browser';
import type { Shortcut } from '../platform/messages/announcements';
import { askTab } from '../platform/tabs';
import { userActedIn } from './exposures';
import { isOn, switchSite } from './sites';

/** The manifest's `commands`. The browser delivers them, so a page can neither fake nor swallow one. */
export function watchShortcuts(): void {
  browser.commands.onCommand.addListener(async (name, tab) => {
    if (tab?.id === undefined) return;
    userActedIn(tab.id);
    if (name === 'toggle-marks') await switchSite(tab, !(await isOn(tab)));
    else await askTab(tab.id, 'shortcut', { name: name as Shortcut });
  });
}
