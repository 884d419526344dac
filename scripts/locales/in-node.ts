/** Import this first where code that words an error runs outside a browser: in unit tests and measuring scripts. */
import { browserMessages, DEFAULT_LOCALE } from './catalogue';

const i18n = { getMessage: (name: string): string | undefined => messages[name]?.message };
Object.assign(globalThis, { chrome: { i18n } });
const messages = await browserMessages(DEFAULT_LOCALE);
