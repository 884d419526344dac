/** The wording of locales/, in the browser's language. An offscreen document has no i18n, so it reports codes. */
import { createI18n } from '@wxt-dev/i18n';
import type { GeneratedI18nStructure as Messages } from '../../.wxt/types/messages';

export type MessageKey = keyof Messages;

/** What fills the `{placeholders}` of a message, as a list of no or one argument. */
export type Values<Key extends MessageKey, Value> = Messages[Key] extends { namedSubstitutions: (infer Name)[] }
  ? [Record<Name & string, Value>]
  : [];

const i18n = createI18n();

/** Numbers are written the locale's way, so pass a year or a port as a string. `count` chooses the plural form. */
export function t<Key extends MessageKey>(key: Key, ...[values]: Values<Key, string | number>): string {
  const given: Record<string, string | number> = values ?? {};
  const written = Object.entries(given).map(([name, value]) => [
    name,
    typeof value === 'number' ? number(value) : value,
  ]);
  const name = key.replaceAll('-', '_');
  return typeof given.count === 'number'
    ? i18n.t(name, given.count, Object.fromEntries(written))
    : i18n.t(name, Object.fromEntries(written));
}

/** The language that the interface is in. It is not the browser's where there is no translation for that. */
export function locale(): string {
  return t('common.locale');
}

let numbers: Intl.NumberFormat | undefined;

export function number(value: number): string {
  return (numbers ??= new Intl.NumberFormat(locale())).format(value);
}
