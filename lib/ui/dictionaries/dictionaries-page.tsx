import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Settings } from '../../platform/messages/settings';
import { causeOf, send } from '../../platform/send';
import { NativeLanguage } from '../settings/native-language';
import '../settings/settings.css';
import { useSettings } from '../settings/use-settings';
import { useReply } from '../kit/use-reply';
import './dictionaries.css';
import { DictionaryList } from './dictionary-list';
import { Importer } from './importer';

function describeTranslations({ general: { nativeLanguage }, languages }: Settings): string {
  const names = new Intl.DisplayNames('en', { type: 'language' });
  const translating = languages.find(({ translatedInto }) => translatedInto)!;
  const offered = translating.translatedInto!;
  if (offered.includes(nativeLanguage))
    return `The card translates into ${names.of(nativeLanguage)}, with no connection.`;
  const list = new Intl.ListFormat('en').format(offered.map((code) => names.of(code)!).sort());
  return `The card explains words in ${translating.name}, and can translate them into ${list}. For another language, import a dictionary.`;
}

export function DictionariesPage(): VNode {
  const form = useSettings();
  const { value, error, reload } = useReply(
    () => Promise.all([send('dictionaries.list', {}), send('online.isAlways', {})]),
    [],
  );
  const [dictionaries, always] = value ?? [[], false];
  const [failure, setFailure] = useState('');
  const [forgotten, setForgotten] = useState(false);
  const { settings } = form;
  const problem = form.error ?? error ?? failure;

  function change(saving: Promise<void>): void {
    void saving
      .then(
        () => '',
        (cause) => `Not saved. ${causeOf(cause)}`,
      )
      .then(setFailure)
      .then(reload);
  }

  return (
    <>
      {problem && <p class="error">{problem}</p>}
      {settings && (
        <>
          <section class="panel">
            <h2>Translations</h2>
            <NativeLanguage form={form} />
            <p class="muted">{describeTranslations(settings)}</p>
          </section>
          <section class="panel">
            <h2>Your dictionaries</h2>
            <p class="muted">
              Import a Yomitan zip, or a StarDict dictionary’s .ifo, .idx and .dict files together. The card opens the
              first that has the word, and folds the others. They stay on this device and are not part of a backup.
            </p>
            {settings.languages.map(({ code, name }) => {
              const own = dictionaries.filter(({ language }) => language === code);
              return (
                own[0] && (
                  <fieldset key={code}>
                    <legend>{name}</legend>
                    <DictionaryList dictionaries={own} onChange={change} />
                  </fieldset>
                )
              );
            })}
            <Importer languages={settings.languages} onImported={reload} />
          </section>
          <section class="panel">
            <h2>Online extras</h2>
            <p class="muted">
              Under More, the card can fetch Wikipedia’s summary and Wiktionary’s entry. Wikimedia then sees the word
              and your IP address, and nothing of the page. Replies are kept on this device.
            </p>
            <label class="switch">
              <input
                type="checkbox"
                role="switch"
                checked={always}
                onChange={({ currentTarget }) => change(send('online.setAlways', { always: currentTarget.checked }))}
              />
              Load them for every card, except in private windows
            </label>
            <button
              disabled={forgotten}
              onClick={() => change(send('online.forget', {}).then(() => setForgotten(true)))}
            >
              {forgotten ? 'Saved replies cleared' : 'Clear saved replies'}
            </button>
          </section>
        </>
      )}
    </>
  );
}
