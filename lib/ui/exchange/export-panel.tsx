import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ankiText, plainList, wordsCsv } from '../../exchange/export-files';
import type { ExportedWord } from '../../exchange/exported-word';
import { type Status, STATUSES } from '../../learner/status';
import type { LanguageChoice } from '../../platform/messages/settings';
import { send } from '../../platform/send';
import { useReply } from '../kit/use-reply';
import { counted } from '../wording';
import { Select } from '../kit/fields';
import { TaskStatus } from '../kit/states';
import { inBatches } from './in-batches';
import { useTask } from '../kit/use-task';

const SELECTIONS: [string, string][] = [
  [STATUSES.join(), 'All'],
  ['learning', 'Learning'],
  ['known', 'Known'],
];
/** Few, because a large batch reads nearly every block of words. */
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
  const { value: count } = useReply(async () => (await list()).length, [language, selection, version]);

  const exporting = (ending: string, format?: (words: ExportedWord[]) => string) => () =>
    task.run(async (report) => {
      const all = (await list()).sort(new Intl.Collator(language).compare);
      const describe = (lemmas: string[]): Promise<ExportedWord[]> => send('export.describe', { language, lemmas });
      const name = `wordlight-${language}${ending}`;
      save(
        name,
        format
          ? format((await inBatches(all, Math.ceil(all.length / BATCHES), describe, report)).flat())
          : plainList(all),
      );
      return `Exported ${counted(all.length, 'word')} as ${name}.`;
    });

  return (
    <section class="panel" aria-label="Export">
      <h2>Take words out</h2>
      <div class="fields">
        <Select
          label="Language"
          options={languages.map(({ code, name }) => [code, name])}
          value={language}
          onChoose={setLanguage}
        />
        <Select label="Words" options={SELECTIONS} value={selection} onChoose={setSelection} />
      </div>
      <fieldset class="actions" disabled={task.busy}>
        <button onClick={exporting('.csv', wordsCsv)}>Spreadsheet (CSV)</button>
        <button onClick={exporting('.txt')}>Plain list</button>
        <button onClick={exporting('-anki.txt', ankiText)}>File for Anki</button>
        <span class="muted">{count !== undefined && counted(count, 'word')}</span>
      </fieldset>
      <TaskStatus task={task} />
    </section>
  );
}
