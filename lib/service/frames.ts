import { browser } from 'wxt/browser';
import { isOwnPage, type Sender } from '../platform/listen';
import type { TabMessages } from '../platform/messages/announcements';
import type { frameMessages } from '../platform/messages/frames';
import { hasSiteAccess } from '../platform/site-access';
import { askTab } from '../platform/tabs';
import { loadGeneralSettings } from '../store/settings';
import type { Handlers } from './dispatch';
import { userActedIn } from './exposures';
import { isOn } from './sites';
import { studies } from './studies';

async function askParent<Type extends keyof TabMessages>(
  { tab, frameId }: Sender,
  type: Type,
  body: Parameters<TabMessages[Type]>[0],
): Promise<ReturnType<TabMessages[Type]> | null> {
  const frame = await browser.webNavigation.getFrame({ tabId: tab!.id!, frameId: frameId! });
  if (!frame || frame.parentFrameId < 0) return null;
  return (await askTab(tab!.id!, type, body, frame.parentFrameId)) ?? null;
}

async function isMarked(sender: Sender): Promise<boolean> {
  // A script stays in its page after access to the site is withdrawn, and the tab's address is then hidden.
  if (sender.tab?.url) return isOn(sender.tab);
  return isOwnPage(sender) || hasSiteAccess();
}

export const frameHandlers: Handlers<typeof frameMessages> = {
  async 'frame.hello'({ expected }, sender) {
    const [{ clickAction, markStyle }, on] = await Promise.all([loadGeneralSettings(), isMarked(sender)]);
    // After the reply has left, so that the page reads its text while the language loads.
    if (on && expected) setTimeout(() => studies(expected).catch(() => undefined));
    return { on, clickAction, markStyle };
  },

  async 'frame.userActed'(_, { tab }) {
    if (tab) userActedIn(tab.id!);
  },

  // Injected, because a web-accessible file would let every site detect the extension.
  async 'frame.loadOverlay'(_, { tab, frameId }) {
    await browser.scripting.executeScript({
      target: { tabId: tab!.id!, frameIds: [frameId!] },
      files: ['/overlay.js'],
    });
  },

  'frame.askOverlay': (body, sender) => askParent(sender, 'child.asksOverlay', body),
  'frame.askArea': (body, sender) => askParent(sender, 'child.asksArea', body),

  async 'frame.childrenMoved'(_, { tab, frameId }) {
    for (const frame of (await browser.webNavigation.getAllFrames({ tabId: tab!.id! })) ?? []) {
      if (frame.parentFrameId === frameId) void askTab(tab!.id!, 'parent.moved', {}, frame.frameId);
    }
  },
};
