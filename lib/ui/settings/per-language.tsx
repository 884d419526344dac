import { Fragment, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { languageName } from '../../i18n/formats';
import { t } from '../../i18n/messages';
import type { LanguageChoice } from '../../platform/messages/settings';
import { rich } from '../kit/rich';
import { Empty, Pending } from '../kit/states';
import { useSettings } from './use-settings';

/** Shared by the dashboard's pages, so that the choice lasts from one to the next. */
let lastChosen: string | undefined;

/** Shows one of the languages being learned, with a switch between them if there are several. */
export function PerLanguage({ children }: { children(language: LanguageChoice): VNode }): VNode {
  const form = useSettings();
  const { settings } = form;
  const [code, setCode] = useState(lastChosen);
  if (!settings) return <Pending reply={form} />;
  const learned = settings.languages.filter(({ learning }) => learning);
  const chosen = learned.find((language) => language.code === code) ?? learned[0];
  if (!chosen) {
    return (
      <Empty title={t('settings.none.title')}>
        <p>{rich('settings.none.hint', { settings: <a href="#settings">{t('settings.link')}</a> })}</p>
      </Empty>
    );
  }
  return (
    <>
      {learned.length > 1 && (
        <div class="actions" role="group" aria-label={t('common.language')}>
          {learned.map((language) => (
            <button
              key={language.code}
              aria-pressed={language === chosen}
              onClick={() => setCode((lastChosen = language.code))}
            >
              {languageName(language.code)}
            </button>
          ))}
        </div>
      )}
      <Fragment key={chosen.code}>{children(chosen)}</Fragment>
    </>
  );
}
