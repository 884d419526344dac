import { browser } from 'wxt/browser';
import type { frameMessages } from '../platform/messages/frames';
import { askTab } from '../platform/tabs';
import { loadGeneralSettings } from '../store/settings';
import type { Handlers } from './dispatch';
import { userActedIn } from './exposures';
import { isOn } from './sites';
import { studies } from './studies';

export const frameHandlers: Handlers<typeof frameMessages> = {
  async 'frame.hello'({ expected }, { tab }) {
    const [{ clickAction, markStyle }, on] = await Promise.all([loadGeneralSettings(), tab ? isOn(tab) : true]);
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

  async 'frame.askParent'(body, { tab, frameId }) {
    const frame = await browser.webNavigation.getFrame({ tabId: tab!.id!, frameId: frameId! });
    if (!frame || frame.parentFrameId < 0) return null;
    return (await askTab(tab!.id!, 'child.asks', body, frame.parentFrameId)) ?? null;
  },
};
