import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { openDictionaries } from '../../explain/imported/open';
import type { LanguageChoice } from '../../platform/messages/settings';
import { causeOf } from '../../platform/send';
import { counted } from '../wording';
import { importDictionary } from './import-dictionary';

interface Props {
  languages: LanguageChoice[];
  onImported(): void;
}

export function Importer({ languages, onImported }: Props): VNode {
  const [chosen, setChosen] = useState((languages.find(({ learning }) => learning) ?? languages[0]!).code);
  const [progress, setProgress] = useState<{ title: string; done?: number; cancel(): void }>();
  const [outcomes, setOutcomes] = useState<{ text: string; failed?: boolean }[]>([]);
  const picker = useRef<HTMLInputElement>(null);
  const report = (text: string, failed?: boolean): void => setOutcomes((earlier) => [...earlier, { text, failed }]);

  async function importFiles(files: File[]): Promise<void> {
    if (!files[0]) return;
    const task = new AbortController();
    const cancel = (): void => task.abort(new Error('You cancelled it.'));
    setOutcomes([]);
    setProgress({ title: files[0].name, cancel });
    try {
      for (const file of await openDictionaries(files)) {
        const { title, language: stated = chosen } = file;
        const language = languages.find(({ code }) => code === stated.split('-')[0]);
        if (!language) throw new Error(`“${title}” is for the language “${stated}”, which Wordlight does not read.`);
        const count = await importDictionary(
          file,
          language.code,
          (done) => setProgress({ title, done, cancel }),
          task.signal,
        );
        report(`Imported “${title}” for ${language.name}: ${counted(count, 'word')}.`);
        onImported();
      }
    } catch (cause) {
      report(`Not imported. ${causeOf(cause)}`, true);
    }
    setProgress(undefined);
  }

  return (
    <>
      {progress ? (
        <div class="dictionary-row">
          <span class="title">Importing “{progress.title}”</span>
          <progress aria-label="Import" value={progress.done} />
          <button onClick={progress.cancel}>Cancel</button>
        </div>
      ) : (
        <div class="dictionary-row">
          <label>
            Its headwords are in{' '}
            <select value={chosen} onChange={({ currentTarget }) => setChosen(currentTarget.value)}>
              {languages.map(({ code, name }) => (
                <option value={code}>{name}</option>
              ))}
            </select>
          </label>
          <button class="primary" onClick={() => picker.current!.click()}>
            Import a dictionary…
          </button>
          <input
            ref={picker}
            type="file"
            multiple
            hidden
            onChange={({ currentTarget }) => {
              void importFiles([...currentTarget.files!]);
              currentTarget.value = '';
            }}
          />
        </div>
      )}
      <div role="status">
        {outcomes.map(({ text, failed }) => (
          <p class={failed ? 'error' : ''}>{text}</p>
        ))}
      </div>
    </>
  );
}
