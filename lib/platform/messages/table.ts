/** Every message that the background answers. The types of senders and handlers derive from this table. */
import type * as v from 'valibot';
import { frameMessages } from './frames';
import { readerMessages } from './reader';
import { settingsMessages } from './settings';
import { textMessages } from './texts';
import { wordMessages } from './words';

export const messages = { ...wordMessages, ...frameMessages, ...settingsMessages, ...textMessages, ...readerMessages };

export type MessageType = keyof typeof messages;
export type BodyOf<Type extends MessageType> = v.InferOutput<(typeof messages)[Type]['schema']>;
export type ReplyOf<Type extends MessageType> = ReturnType<NonNullable<(typeof messages)[Type]['reply']>>;
