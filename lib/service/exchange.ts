import type { exchangeMessages } from '../platform/messages/exchange';
import type { Handlers } from './dispatch';

export const exchangeHandlers: Handlers<typeof exchangeMessages> = {};

export function watchExchange(): void {}
