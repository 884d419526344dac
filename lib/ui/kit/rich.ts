import type { ComponentChildren } from 'preact';
import { type MessageKey, t, type Values } from '../../i18n/messages';

/** A control character, so that no message holds it. Chromium refuses to inject a script with a noncharacter. */
const CUT = '\x1f';

/** Like `t`, with elements as well as text in the placeholders, so that a translation keeps its own word order. */
export function rich<Key extends MessageKey>(key: Key, ...[values]: Values<Key, ComponentChildren>): ComponentChildren {
  const given: Record<string, ComponentChildren> = values ?? {};
  const marked = Object.entries(given).map(([name, value]) => [
    name,
    typeof value === 'number' ? value : CUT + name + CUT,
  ]);
  return t(key, ...([Object.fromEntries(marked)] as Values<Key, string | number>))
    .split(CUT)
    .map((part, index) => (index % 2 ? given[part] : part));
}
