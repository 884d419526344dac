import type { VNode } from 'preact';
import { browser } from 'wxt/browser';
import { useReply } from '../kit/use-reply';
import { Choices } from './choices';
import { LanguagePicker } from './language-picker';
import { NativeLanguage } from './native-language';
import './settings.css';
import { TargetInput } from './target-input';
import { useSettings } from './use-settings';

function Shortcuts(): VNode {
  const { value: commands = [] } = useReply(() => browser.commands.getAll(), []);
  return (
    <section class="panel">
      <h2>Shortcuts</h2>
      <dl class="shortcuts">
        {commands
          .filter(({ description }) => description)
          .map(({ name, description, shortcut }) => (
            <div key={name}>
              <dt>{description}</dt>
              <dd>{shortcut ? <kbd>{shortcut}</kbd> : <span class="muted">Not set</span>}</dd>
            </div>
          ))}
      </dl>
      <button onClick={() => browser.tabs.create({ url: 'chrome://extensions/shortcuts' })}>Change shortcuts</button>
    </section>
  );
}

export function SettingsPage(): VNode {
  const form = useSettings();
  const { settings, setGeneral } = form;
  return (
    <>
      {form.error && <p class="error">{form.error}</p>}
      <NativeLanguage form={form} />
      <LanguagePicker form={form}>
        {(language) => <TargetInput language={language} label="Target share of new words" onSaved={form.reload} />}
      </LanguagePicker>
      {settings && (
        <>
          <section class="panel">
            <Choices
              legend="Marks"
              options={[
                { id: 'tint', label: 'Tint', description: 'A light tint and a line' },
                { id: 'underline', label: 'Line only', description: 'The quietest' },
                { id: 'strong', label: 'Strong', description: 'Dark text on a solid colour' },
              ]}
              chosen={settings.general.markStyle}
              onChoose={(markStyle) => setGeneral({ markStyle })}
            />
            <Choices
              legend="A click on a word"
              options={[
                { id: 'toggle', label: 'Toggles it', description: 'Known, or learning' },
                { id: 'card', label: 'Opens its card', description: 'As a tap does' },
              ]}
              chosen={settings.general.clickAction}
              onChoose={(clickAction) => setGeneral({ clickAction })}
            />
            <label class="switch">
              <input
                type="checkbox"
                role="switch"
                checked={settings.general.predict}
                onChange={({ currentTarget }) => setGeneral({ predict: currentTarget.checked })}
              />
              <span>
                Learn from my clicks and reading.{' '}
                <span class="muted">When off, marks follow your level and your own edits alone.</span>
              </span>
            </label>
            <label class="switch">
              <input
                type="checkbox"
                role="switch"
                checked={settings.general.takeOverPdfs}
                onChange={({ currentTarget }) => setGeneral({ takeOverPdfs: currentTarget.checked })}
              />
              Open PDFs in Wordlight
            </label>
          </section>
          <Shortcuts />
        </>
      )}
    </>
  );
}
