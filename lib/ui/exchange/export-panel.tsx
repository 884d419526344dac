import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ankiText, plainList, wordsCsv } from '../../exchange/export-files';
import type { ExportedWord } from '../../exchange/exported-word';
import { languageName } from '../../i18n/formats';
import { t } from '../../i18n/messages';
import { type Status, STATUSES } from '../../learner/status';
import type { LanguageChoice } from '../../platform/messages/settings';
import { send } from '../../platform/send';
import { Select } from '../kit/fields';
import { TaskStatus } from '../kit/states';
import { TaskButton } from '../kit/task-button';
import { useReply } from '../kit/use-reply';
import { useTask } from '../kit/use-task';
import { inBatches } from './in-batches';

const SELECTIONS: [string, string][] = [
  [STATUSES.join(), t('export.all')],
  ['learning', t('common.status.learning')],
  ['known', t('common.status.known')],
];
/** Few, because each reads all the notes and all the words that the user clicked. */
const BATCHES = 8;
/** Long enough for the browser to have read the file. */
const KEEP_URL_MS = 60_000;

function save(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: name.endsWith('.csv') ? 'text/csv' : 'text/plain' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

export function ExportPanel({ languages, version }: { languages: LanguageChoice[]; version: number }): VNode {
  const [chosen, setLanguage] = useState<string>();
  const language = chosen ?? (languages.find(({ learning }) => learning) ?? languages[0]!).code;
  const [selection, setSelection] = useState(STATUSES.join());
  const task = useTask();
  const list = (): Promise<string[]> => send('export.lemmas', { language, statuses: selection.split(',') as Status[] });
  const { value: count, error } = useReply(async () => (await list()).length, [language, selection, version]);

  function exporter(label: string, ending: string, format?: (words: ExportedWord[]) => string): VNode {
    async function job(report: (progress: number) => void): Promise<string> {
      const all = await list();
      const { compare } = new Intl.Collator(language);
      const describe = (lemmas: string[]): Promise<ExportedWord[]> => send('export.describe', { language, lemmas });
      const name = `wordlight-${language}${ending}`;
      if (format) {
        // Sorted last: in the order in which they are stored, a batch reads few blocks of words.
        const words = (await inBatches(all, Math.ceil(all.length / BATCHES), describe, report)).flat();
        save(name, format(words.sort((a, b) => compare(a.lemma, b.lemma))));
      } else save(name, plainList(all.sort(compare)));
      return t('export.done', { count: all.length, file: name });
    }
    return (
      <TaskButton task={task} job={job} disabled={count === 0}>
        {label}
      </TaskButton>
    );
  }

  return (
    <section class="panel" aria-label={t('export.name')}>
      <h2>{t('export.title')}</h2>
      <div class="fields">
        <Select
          label={t('common.language')}
          options={languages.map(({ code }) => [code, languageName(code)])}
          value={language}
          onChoose={setLanguage}
        />
        <Select label={t('export.words')} options={SELECTIONS} value={selection} onChoose={setSelection} />
      </div>
      <div class="actions">
        {exporter(t('export.csv'), '.csv', wordsCsv)}
        {exporter(t('export.list'), '.txt')}
        {exporter(t('export.anki'), '-anki.txt', ankiText)}
        <span class={error ? 'error' : 'muted'}>
          {error ?? (count === 0 ? t('export.none') : count && t('common.words', { count }))}
        </span>
      </div>
      <TaskStatus task={task} />
    </section>
  );
}
