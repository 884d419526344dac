import type { modelMessages } from '../platform/messages/model';
import type { Handlers } from './dispatch';

export const modelHandlers: Handlers<typeof modelMessages> = {};
