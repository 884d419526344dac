import { browser } from 'wxt/browser';
import type { BodyOf, MessageType, ReplyOf } from './messages/table';

export interface Envelope {
  to: 'background' | 'tab' | 'offscreen';
  type: string;
  body: unknown;
}

/** Asks the background, waking it if need be. Rejects with the handler's error. */
export async function send<Type extends MessageType>(type: Type, body: BodyOf<Type>): Promise<ReplyOf<Type>> {
  return browser.runtime.sendMessage({ to: 'background', type, body } satisfies Envelope);
}

/** True in a content script whose extension has been updated, disabled or removed. */
export function isCutOff(): boolean {
  return !browser.runtime?.id;
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
