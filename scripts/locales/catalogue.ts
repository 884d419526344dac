/** The files of locales/, one for each area of the product, as the one list of messages that a browser reads. */
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import {
  type ChromeMessage,
  generateChromeMessages,
  generateTypeText,
  type ParsedMessage,
  parseMessagesFile,
} from '@wxt-dev/i18n/build';
import type { GeneratedPublicFile } from 'wxt';

const FOLDER = join(import.meta.dirname, '../../locales');
export const LOCALES = readdirSync(FOLDER);
export const DEFAULT_LOCALE = 'en';

/** Each key starts with the name of its file. */
export async function messagesOf(locale: string): Promise<ParsedMessage[]> {
  const areas = readdirSync(join(FOLDER, locale)).map(async (file) =>
    (await parseMessagesFile(join(FOLDER, locale, file)))
      .filter(({ key }) => !key[0]!.startsWith('@@'))
      .map((message) => ({ ...message, key: [basename(file, '.yml'), ...message.key] })),
  );
  return (await Promise.all(areas)).flat();
}

/** A browser allows no hyphen in a message's name. */
export async function browserMessages(locale: string): Promise<Record<string, ChromeMessage>> {
  const messages = await messagesOf(locale);
  return generateChromeMessages(
    messages.map((message) => ({ ...message, key: message.key.map((part) => part.replaceAll('-', '_')) })),
  );
}

export function localeFiles(): Promise<GeneratedPublicFile[]> {
  return Promise.all(
    LOCALES.map(async (locale) => ({
      relativeDest: `_locales/${locale}/messages.json`,
      contents: JSON.stringify(await browserMessages(locale)),
    })),
  );
}

export async function messageTypes(): Promise<{ path: string; text: string }> {
  return { path: 'types/messages.d.ts', text: generateTypeText(await messagesOf(DEFAULT_LOCALE)) };
}
