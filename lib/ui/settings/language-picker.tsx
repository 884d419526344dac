import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { describeLevel, levelName } from '../../i18n/levels';
import type { LanguageChoice } from '../../platform/messages/settings';
import { PlacementTest } from '../placement/placement-test';
import './actions.css';
import { Choices } from './choices';
import type { SettingsForm } from './use-settings';

interface Props {
  form: SettingsForm;
  /** What follows the level of each language being learned. */
  children(language: LanguageChoice): ComponentChildren;
}

export function LanguagePicker({ form: { settings, setLanguage, reload }, children }: Props): VNode {
  const [tested, setTested] = useState<LanguageChoice>();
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
            <h2>Your {language.name}</h2>
            <div class="actions">
              <button class="primary" onClick={() => setTested(language)}>
                Find my level
              </button>
              <span class="muted">Two minutes of yes or no give the best marks.</span>
            </div>
            <Choices
              legend="Or pick a level"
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
