import type { VNode } from 'preact';
import { languageName } from '../../i18n/formats';
import { locale, t } from '../../i18n/messages';
import './settings.css';
import type { SettingsForm } from './use-settings';

const OFFERED =
  `ar bg bn ca cs da de el en es et eu fa fi fr gl he hi hr hu id is it ja ko lt lv ms nb nl pl pt ro ru sk sl
  sq sr sv sw ta th tl tr uk ur vi zh`.split(/\s+/);

/** In the interface's language and, where that differs, in the language itself. */
function nameOf(code: string): string {
  const ownName = new Intl.DisplayNames([code, locale()], { type: 'language' }).of(code);
  return [...new Set([languageName(code), ownName])].join(' · ');
}

export function NativeLanguage({ form: { settings, setGeneral } }: { form: SettingsForm }): VNode | null {
  if (!settings) return null;
  const { nativeLanguage } = settings.general;
  const options = [...new Set([...OFFERED, nativeLanguage])].map((code) => ({ code, name: nameOf(code) }));
  return (
    <label class="native-language">
      <b>{t('settings.native.label')}</b>
      <select
        value={nativeLanguage}
        onChange={({ currentTarget }) => setGeneral({ nativeLanguage: currentTarget.value })}
      >
        {options
          .sort((a, b) => a.name.localeCompare(b.name, locale()))
          .map(({ code, name }) => (
            <option key={code} value={code}>
              {name}
            </option>
          ))}
      </select>
      <span class="muted">{t('settings.native.hint')}</span>
    </label>
  );
}
