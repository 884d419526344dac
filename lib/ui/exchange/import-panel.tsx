import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import wasmUrl from 'sql.js/dist/sql-wasm-browser.wasm?url';
import { EncodingError, readFile } from '../../exchange/import/read-file';
import type { Table } from '../../exchange/import/table';
import { t } from '../../i18n/messages';
import type { LanguageChoice } from '../../platform/messages/settings';
import { causeOf, send } from '../../platform/send';
import { Select } from '../kit/fields';
import { TaskStatus } from '../kit/states';
import { useDroppedFiles } from '../kit/use-dropped-files';
import { useTask } from '../kit/use-task';
import { ImportPreview } from './import-preview';
import { ImportSource } from './import-source';

/** A file or pasted text, or cards that have been read from Anki. */
export type Source = { file: File; encoding?: string } | { name: string; table: Table };

interface Props {
  languages: LanguageChoice[];
  source: Source | undefined;
  onSource(source: Source): void;
  onChange(): void;
}

const ENCODINGS = ['windows-1252', 'macintosh', 'gb18030', 'big5'] as const;

async function restore(file: File): Promise<string> {
  const url = URL.createObjectURL(file);
  const { words = 0, ...others } = await send('backup.restore', { url }).finally(() => URL.revokeObjectURL(url));
  const otherCount = Object.values(others).reduce((sum, count) => sum + count, 0);
  if (words + otherCount === 0) return t('backup.nothing-newer');
  return t('backup.restored', { words: t('common.words', { count: words }), count: otherCount });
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
      throw new Error(t('import.refused', { file: file.name, cause: causeOf(cause) }), { cause });
    }
  }

  useEffect(() => {
    latest.current = source;
    if (!source) return;
    for (const clear of [setRead, setUndecoded, setEdit]) clear(undefined);
    panel.current!.scrollIntoView({ block: 'nearest' });
    void task.run(() => open(source));
  }, [source]);

  const isOver = useDroppedFiles(({ files: [file, another] }) =>
    another ? task.run(() => Promise.reject(new Error(t('import.one-file')))) : file && onSource({ file }),
  );

  function onImported(result: { edit: string; count: number }): void {
    setRead(undefined);
    setPasted('');
    setEdit(result.edit);
    void task.run(async () => t('import.imported', { count: result.count }));
    onChange();
  }

  async function undo(): Promise<string> {
    const { restored } = await send('edit.undo', { edit: edit!, traceless: false });
    setEdit(undefined);
    onChange();
    return t('import.undone', { count: restored });
  }

  return (
    <section class="panel" ref={panel} aria-label={t('import.name')}>
      <h2>{t('import.title')}</h2>
      {read ? (
        <ImportPreview
          key={read}
          {...read}
          languages={languages}
          onImported={onImported}
          onCancel={() => setRead(undefined)}
        />
      ) : (
        <ImportSource isOver={isOver} pasted={pasted} onPaste={setPasted} onFile={(file) => onSource({ file })} />
      )}
      <div class="actions">
        <TaskStatus task={task} />
        {edit && !task.busy && <button onClick={() => task.run(undo)}>{t('import.undo')}</button>}
      </div>
      {undecoded && (
        <Select
          label={t('import.encoding.ask')}
          options={ENCODINGS.map((encoding) => [encoding, t(`import.encoding.${encoding}`)])}
          value={undefined}
          onChoose={(encoding) => onSource({ file: undecoded, encoding })}
        />
      )}
    </section>
  );
}
