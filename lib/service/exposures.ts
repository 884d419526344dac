/**
 * What each tab has been shown since the user last acted in it. It is counted here, and outlives the worker, because
 * a page can reload itself, open frames or wait for the worker to stop.
 */
import { browser } from 'wxt/browser';
import { Exposure } from '../learner/exposure';
import { askTab } from '../platform/tabs';

/** Navigations that only the user can start. They give the page no input event. */
const BY_THE_USER = ['typed', 'auto_bookmark', 'generated', 'keyword', 'start_page'];

const exposures = new Map<number, Promise<Exposure>>();
const keyOf = (tabId: number): string => `exposure:${tabId}`;

async function restore(tabId: number): Promise<Exposure> {
  const stored = await browser.storage.session.get(keyOf(tabId));
  return new Exposure(stored[keyOf(tabId)] as number | undefined);
}

export async function withExposure<Result>(tabId: number, use: (exposure: Exposure) => Result): Promise<Result> {
  if (!exposures.has(tabId)) exposures.set(tabId, restore(tabId));
  const exposure = await exposures.get(tabId)!;
  const result = use(exposure);
  void browser.storage.session.set({ [keyOf(tabId)]: exposure.spent });
  return result;
}

function reset(tabId: number): void {
  exposures.set(tabId, Promise.resolve(new Exposure()));
  void browser.storage.session.remove(keyOf(tabId));
}

export function userActedIn(tabId: number): void {
  reset(tabId);
  void askTab(tabId, 'marks.released', {});
}

export function watchExposures(): void {
  browser.webNavigation.onCommitted.addListener(({ tabId, frameId, transitionType, transitionQualifiers }) => {
    // A page can replay a typed entry with history.back().
    const replayed = transitionQualifiers.some((how) => how === 'forward_back' || how === 'client_redirect');
    if (frameId === 0 && BY_THE_USER.includes(transitionType) && !replayed) reset(tabId);
  });
  browser.tabs.onRemoved.addListener((tabId) => {
    reset(tabId);
    exposures.delete(tabId);
  });
}
