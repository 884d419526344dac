/** Every message that the background answers. The types of senders and handlers derive from this table. */
import type * as v from 'valibot';
import { cardMessages } from './card';
import { exchangeMessages } from './exchange';
import { frameMessages } from './frames';
import { modelMessages } from './model';
import { readerMessages } from './reader';
import { settingsMessages } from './settings';
import { textMessages } from './texts';
import { wordMessages } from './words';
import { writingMessages } from './writing';

export const messages = {
  ...wordMessages,
  ...cardMessages,
  ...modelMessages,
  ...frameMessages,
  ...settingsMessages,
  ...textMessages,
  ...readerMessages,
  ...writingMessages,
  ...exchangeMessages,
};

export type MessageType = keyof typeof messages;
export type BodyOf<Type extends MessageType> = v.InferOutput<(typeof messages)[Type]['schema']>;
export type ReplyOf<Type extends MessageType> = ReturnType<NonNullable<(typeof messages)[Type]['reply']>>;
