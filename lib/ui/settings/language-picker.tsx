import type { ComponentChildren, VNode } from 'preact';
import type { LanguageChoice } from '../../platform/messages/settings';
import { Choices } from './choices';
import type { SettingsForm } from './use-settings';

interface Props {
  form: SettingsForm;
  /** What follows the level of each language being learned. */
  children(language: LanguageChoice): ComponentChildren;
}

export function LanguagePicker({ form: { settings, setLanguage }, children }: Props): VNode {
  const languages = settings?.languages.toSorted((a, b) => a.name.localeCompare(b.name)) ?? [];
  return (
    <>
      <fieldset class="languages">
        <legend>I am learning</legend>
        {languages.map(({ code, name, learning }) => (
          <label key={code}>
            <input type="checkbox" checked={learning} onChange={() => setLanguage(code, { learning: !learning })} />
            {name}
          </label>
        ))}
      </fieldset>
      {languages
        .filter(({ learning }) => learning)
        .map((language) => (
          <section key={language.code} class="panel" aria-label={language.name}>
            <Choices
              legend={`Your ${language.name}`}
              options={language.levels}
              chosen={language.level}
              onChoose={(level) => setLanguage(language.code, { level })}
            />
            {children(language)}
          </section>
        ))}
    </>
  );
}
