import type { readerMessages } from '../platform/messages/reader';
import type { Handlers } from './dispatch';

export const readerHandlers: Handlers<typeof readerMessages> = {};

export function watchReader(): void {}
