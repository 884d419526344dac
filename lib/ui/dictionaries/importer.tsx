import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { openDictionaries } from '../../explain/imported/open';
import { languageName } from '../../i18n/formats';
import { t } from '../../i18n/messages';
import type { LanguageChoice } from '../../platform/messages/settings';
import { causeOf } from '../../platform/send';
import { primaryLanguage } from '../../sources/language-tag';
import { FileButton, Select } from '../kit/fields';
import { importDictionary } from './import-dictionary';

interface Props {
  languages: LanguageChoice[];
  onImported(): void;
}

export function Importer({ languages, onImported }: Props): VNode {
  const [chosen, setChosen] = useState((languages.find(({ learning }) => learning) ?? languages[0]!).code);
  const [progress, setProgress] = useState<{ title: string; done?: number; cancel(): void }>();
  const [outcomes, setOutcomes] = useState<{ text: string; failed?: boolean }[]>([]);
  const report = (text: string, failed?: boolean): void => setOutcomes((earlier) => [...earlier, { text, failed }]);

  async function importFiles(files: File[]): Promise<void> {
    const task = new AbortController();
    const cancel = (): void => task.abort(new Error(t('dictionaries.error.cancelled')));
    setOutcomes([]);
    setProgress({ title: files[0]!.name, cancel });
    try {
      for (const file of await openDictionaries(files)) {
        const { title, language: stated = chosen } = file;
        const tag = primaryLanguage(stated);
        const language = languages.find(({ code }) => code === tag);
        if (!language)
          throw new Error(t('dictionaries.error.language', { title, language: tag ? languageName(tag) : stated }));
        const count = await importDictionary(
          file,
          language.code,
          (done) => setProgress({ title, done, cancel }),
          task.signal,
        );
        report(t('dictionaries.imported', { title, language: languageName(language.code), count }));
        onImported();
      }
    } catch (cause) {
      report(t('dictionaries.not-imported', { cause: causeOf(cause) }), true);
    }
    setProgress(undefined);
  }

  return (
    <>
      {progress ? (
        <div class="actions" key="progress">
          <span>{t('dictionaries.importing', { title: progress.title })}</span>
          <progress aria-label={t('common.working')} value={progress.done} />
          <button onClick={progress.cancel}>{t('common.cancel')}</button>
        </div>
      ) : (
        <div class="actions">
          <Select
            label={t('dictionaries.headwords')}
            options={languages.map(({ code }) => [code, languageName(code)])}
            value={chosen}
            onChoose={setChosen}
          />
          <FileButton class="primary" label={t('dictionaries.import')} multiple onFiles={importFiles} />
        </div>
      )}
      <div class="task-status" role="status">
        {outcomes.map(({ text, failed }) => (
          <p class={failed ? 'error' : ''}>{text}</p>
        ))}
      </div>
    </>
  );
}
