import { type Browser, browser } from 'wxt/browser';
import type { OffscreenMessages, TabMessages } from './messages/announcements';
import { type Envelope, isCutOff } from './send';

interface Audiences {
  tab: TabMessages;
  offscreen: OffscreenMessages;
}

type Listeners<Messages> = {
  [Type in keyof Messages]?: Messages[Type] extends (body: infer Body) => infer Reply
    ? (body: Body) => Reply | undefined | Promise<Reply>
    : never;
};

export type Sender = Browser.runtime.MessageSender;

/** False for a content script. */
export function isOwnPage(sender: Sender): boolean {
  return sender.url?.startsWith(browser.runtime.getURL('/')) ?? false;
}

export function listen<Audience extends keyof Audiences>(
  audience: Audience,
  listeners: Listeners<Audiences[Audience]>,
  signal?: AbortSignal,
): void {
  const onMessage = (envelope: Envelope | null, sender: Sender): Promise<unknown> | undefined => {
    // Our own pages also hear what content scripts send, and must not obey it.
    if (envelope?.to !== audience || (sender.tab && !isOwnPage(sender))) return undefined;
    const reply = (listeners as Record<string, (body: unknown) => unknown>)[envelope.type]?.(envelope.body);
    return reply === undefined ? undefined : Promise.resolve(reply);
  };
  browser.runtime.onMessage.addListener(onMessage);
  signal?.addEventListener('abort', () => isCutOff() || browser.runtime.onMessage.removeListener(onMessage));
}
