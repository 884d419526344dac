import { Fragment, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { LanguageChoice } from '../../platform/messages/settings';
import './actions.css';
import { useSettings } from './use-settings';

/** Shared by the dashboard's pages, so that the choice lasts from one to the next. */
let lastChosen: string | undefined;

/** Shows one of the languages being learned, with a switch between them if there are several. */
export function PerLanguage({ children }: { children(language: LanguageChoice): VNode }): VNode | null {
  const { settings, error } = useSettings();
  const [code, setCode] = useState(lastChosen);
  if (!settings) return error ? <p class="error">{error}</p> : null;
  const learned = settings.languages.filter(({ learning }) => learning);
  const chosen = learned.find((language) => language.code === code) ?? learned[0];
  if (!chosen) {
    return (
      <p class="panel">
        <span>
          You are not learning any language. Choose one in the <a href="#settings">settings</a>.
        </span>
      </p>
    );
  }
  return (
    <>
      {learned.length > 1 && (
        <div class="actions" role="group" aria-label="Language">
          {learned.map((language) => (
            <button
              key={language.code}
              aria-pressed={language === chosen}
              onClick={() => setCode((lastChosen = language.code))}
            >
              {language.name}
            </button>
          ))}
        </div>
      )}
      <Fragment key={chosen.code}>{children(chosen)}</Fragment>
    </>
  );
}
