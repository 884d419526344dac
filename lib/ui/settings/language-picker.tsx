import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { languageName } from '../../i18n/formats';
import { describeLevel, levelName } from '../../i18n/levels';
import { locale, t } from '../../i18n/messages';
import type { LanguageChoice } from '../../platform/messages/settings';
import { PlacementTest } from '../placement/placement-test';
import { Choices } from './choices';
import type { SettingsForm } from './use-settings';

interface Props {
  form: SettingsForm;
  /** What follows the level of each language being learned. */
  children(language: LanguageChoice): ComponentChildren;
}

export function LanguagePicker({ form: { settings, setLanguage, reload }, children }: Props): VNode {
  const [tested, setTested] = useState<LanguageChoice>();
  const languages =
    settings?.languages.toSorted((a, b) => languageName(a.code).localeCompare(languageName(b.code), locale())) ?? [];
  return (
    <>
      <fieldset class="languages">
        <legend>{t('settings.learning')}</legend>
        {languages.map(({ code, learning }) => (
          <label key={code}>
            <input type="checkbox" checked={learning} onChange={() => setLanguage(code, { learning: !learning })} />
            {languageName(code)}
          </label>
        ))}
      </fieldset>
      {languages
        .filter(({ learning }) => learning)
        .map((language) => (
          <section key={language.code} class="panel" aria-label={languageName(language.code)}>
            <h2>{t('settings.yourLanguage', { language: languageName(language.code) })}</h2>
            <div class="actions">
              <button class="primary" onClick={() => setTested(language)}>
                {t('settings.findLevel')}
              </button>
              <span class="muted">{t('settings.findLevelHint')}</span>
            </div>
            <Choices
              legend={t('settings.pickLevel')}
              options={language.levels.map((level) => ({
                id: level.id,
                label: levelName(level),
                description: describeLevel(level),
              }))}
              chosen={language.level}
              onChoose={(level) => setLanguage(language.code, { level })}
            />
            {children(language)}
          </section>
        ))}
      {tested && <PlacementTest language={tested} onClose={() => (setTested(undefined), reload())} />}
    </>
  );
}
