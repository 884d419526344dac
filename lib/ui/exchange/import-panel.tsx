import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import wasmUrl from 'sql.js/dist/sql-wasm-browser.wasm?url';
import { EncodingError, readFile } from '../../exchange/import/read-file';
import type { Table } from '../../exchange/import/table';
import type { LanguageChoice } from '../../platform/messages/settings';
import { causeOf, send } from '../../platform/send';
import { counted } from '../wording';
import { FileButton, Select } from '../kit/fields';
import { TaskStatus } from '../kit/states';
import { ImportPreview } from './import-preview';
import { useTask } from '../kit/use-task';

/** A file or pasted text, or cards that have been read from Anki. */
export type Source = { file: File; encoding?: string } | { name: string; table: Table };

interface Props {
  languages: LanguageChoice[];
  source: Source | undefined;
  onSource(source: Source): void;
  onChange(): void;
}

const ENCODINGS: [string, string][] = [
  ['windows-1252', 'Western European (Windows-1252)'],
  ['macintosh', 'Western European (Mac)'],
  ['gb18030', 'Simplified Chinese (GB 18030)'],
  ['big5', 'Traditional Chinese (Big5)'],
];

async function restore(file: File): Promise<string> {
  const url = URL.createObjectURL(file);
  const { words = 0, ...others } = await send('backup.restore', { url }).finally(() => URL.revokeObjectURL(url));
  const otherCount = Object.values(others).reduce((sum, count) => sum + count, 0);
  if (words + otherCount === 0) return 'This backup holds nothing newer than what you have. Nothing changed.';
  return `Restored ${counted(words, 'word')} and ${counted(otherCount, 'other record')}. Your newer edits were kept.`;
}

export function ImportPanel({ languages, source, onSource, onChange }: Props): VNode {
  const task = useTask();
  const panel = useRef<HTMLElement>(null);
  const latest = useRef(source);
  const [read, setRead] = useState<{ name: string; tables: Table[] }>();
  const [undecoded, setUndecoded] = useState<File>();
  const [edit, setEdit] = useState<string>();
  const [pasted, setPasted] = useState('');

  async function open(from: Source): Promise<string | void> {
    if ('table' in from) return setRead({ name: from.name, tables: [from.table] });
    const { file, encoding } = from;
    try {
      const tables = await readFile(file, { languages, encoding, wasmUrl });
      if (tables === 'backup') return await restore(file).finally(onChange);
      if (latest.current === from) setRead({ name: file.name, tables });
    } catch (cause) {
      if (cause instanceof EncodingError) setUndecoded(file);
      throw new Error(`${file.name}: ${causeOf(cause)} Nothing was changed.`, { cause });
    }
  }

  useEffect(() => {
    latest.current = source;
    if (!source) return;
    for (const clear of [setRead, setUndecoded, setEdit]) clear(undefined);
    panel.current!.scrollIntoView({ block: 'nearest' });
    void task.run(() => open(source));
  }, [source]);

  // Anywhere on the page, because a file that misses the target would open in place of the dashboard.
  useEffect(() => {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const [file, another] = event.dataTransfer.files;
      if (another) void task.run(() => Promise.reject(new Error('Drop one file at a time.')));
      else if (file) onSource({ file });
    }
    const controller = new AbortController();
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, onDrag, { signal: controller.signal });
    return () => controller.abort();
  }, []);

  function onImported(result: { edit: string; count: number }): void {
    setRead(undefined);
    setPasted('');
    setEdit(result.edit);
    void task.run(async () => `Imported ${counted(result.count, 'word')}.`);
    onChange();
  }

  async function undo(): Promise<string> {
    const { restored } = await send('edit.undo', { edit: edit!, traceless: false });
    setEdit(undefined);
    onChange();
    return `The import was undone for ${counted(restored, 'word')}.`;
  }

  return (
    <section class="panel" ref={panel} aria-label="Import">
      <h2>Bring words in</h2>
      {read ? (
        <ImportPreview {...read} languages={languages} onImported={onImported} onCancel={() => setRead(undefined)} />
      ) : (
        <div class="drop-target">
          <div class="actions">
            Drop a file here, or <FileButton label="Choose a file" onFile={(file) => onSource({ file })} />
          </div>
          <p class="muted">
            A word list, CSV or Excel file, a Wordlight backup, or words from Anki, AnkiMorphs, Kindle, LingQ, Lute,
            LWT, Migaku, Pleco, Word Discoverer or Word Hunter.
          </p>
          <textarea
            aria-label="Pasted words"
            placeholder="Or paste words here"
            rows={3}
            value={pasted}
            onInput={({ currentTarget }) => setPasted(currentTarget.value)}
          />
          <button disabled={!pasted.trim()} onClick={() => onSource({ file: new File([pasted], 'Pasted words') })}>
            Read these words
          </button>
        </div>
      )}
      <div class="actions">
        <TaskStatus task={task} />
        {edit && !task.busy && <button onClick={() => task.run(undo)}>Undo the import</button>}
      </div>
      {undecoded && (
        <Select
          label="Or say how it is encoded"
          options={ENCODINGS}
          value={undefined}
          onChoose={(encoding) => onSource({ file: undecoded, encoding })}
        />
      )}
    </section>
  );
}
