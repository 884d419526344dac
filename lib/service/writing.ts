import type { writingMessages } from '../platform/messages/writing';
import type { Handlers } from './dispatch';

export const writingHandlers: Handlers<typeof writingMessages> = {};
