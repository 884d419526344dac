import { browser } from 'wxt/browser';
import { firefox } from './firefox';

/** Opens the browser's own page for changing an extension's keys. */
export async function openShortcutSettings(): Promise<void> {
  if (import.meta.env.FIREFOX) await firefox.commands.openShortcutSettings();
  else await browser.tabs.create({ url: 'chrome://extensions/shortcuts' });
}
