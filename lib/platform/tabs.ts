import { browser } from 'wxt/browser';
import type { TabMessages } from './messages/announcements';
import type { Envelope } from './send';

type BodyOf<Type extends keyof TabMessages> = Parameters<TabMessages[Type]>[0];

/** Resolves to the first reply, or to nothing when no frame has one (many tabs have no script of ours). */
export async function askTab<Type extends keyof TabMessages>(
  tabId: number,
  type: Type,
  body: BodyOf<Type>,
  frameId?: number,
): Promise<ReturnType<TabMessages[Type]> | undefined> {
  const envelope: Envelope = { to: 'tab', type, body };
  const reply = await browser.tabs.sendMessage(tabId, envelope, { frameId }).catch(() => undefined);
  return reply ?? undefined;
}

/** Tells the tabs that are on screen first, and waits for none: a frozen tab answers only when it thaws. */
export async function tellTabs<Type extends keyof TabMessages>(type: Type, body: BodyOf<Type>): Promise<void> {
  const tabs = await browser.tabs.query({ discarded: false });
  for (const tab of tabs.sort((a, b) => Number(b.active) - Number(a.active))) void askTab(tab.id!, type, body);
}
