import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../i18n/messages';
import { causeOf } from '../../platform/send';
import { droppedFiles, pickedFiles } from '../../sources/documents/dropped';
import { ENDINGS, type GivenFile, sourcesOf } from '../../sources/documents/files';
import { FindPapers } from './find-papers';
import { bringIn } from './intake';
import { IntakeReport } from './intake-report';
import { PasteText } from './paste-text';
import './writing.css';

function Picker({ folder, onPick }: { folder?: boolean; onPick(files: GivenFile[]): void }): VNode {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => void (input.current!.webkitdirectory = Boolean(folder)), []);
  function pick(): void {
    onPick(pickedFiles(input.current!.files!));
    // Or the same file could not be picked again.
    input.current!.value = '';
  }
  return (
    <>
      <button onClick={() => input.current!.click()}>{t(folder ? 'writing.add.folder' : 'writing.add.files')}</button>
      <input ref={input} type="file" hidden multiple accept={folder ? undefined : ENDINGS} onChange={pick} />
    </>
  );
}

/** Every way of bringing writing in but the popup's. Files can be dropped anywhere on the page that shows it. */
export function AddWriting(): VNode {
  const [form, setForm] = useState<'paste' | 'find'>();
  const [isOver, setOver] = useState(false);
  const [error, setError] = useState<string>();

  function take(files: GivenFile[] | Promise<GivenFile[]>): void {
    setError(undefined);
    Promise.resolve(files)
      .then(sourcesOf)
      .then(({ sources, passedOver }) => bringIn(sources, passedOver))
      .catch((cause) => setError(t('writing.add.failed', { cause: causeOf(cause) })));
  }

  useEffect(() => {
    const listening = new AbortController();
    function follow(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover');
      if (event.type === 'drop') take(droppedFiles(event.dataTransfer));
    }
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, follow, listening);
    return () => listening.abort();
  }, []);

  const opens = (name: 'paste' | 'find', label: string): VNode => (
    <button aria-expanded={form === name} onClick={() => setForm(form === name ? undefined : name)}>
      {label}
    </button>
  );
  return (
    <div class="add-writing stack">
      <div class={isOver ? 'drop-target over' : 'drop-target'}>
        <p>
          {t('writing.add.drop')} <span class="muted">{t('writing.add.kinds')}</span>
        </p>
        <div class="actions">
          <Picker onPick={take} />
          <Picker onPick={take} folder />
          {opens('paste', t('writing.add.paste'))}
          {opens('find', t('writing.add.find'))}
        </div>
      </div>
      {error && (
        <p class="error" role="alert">
          {error}
        </p>
      )}
      {form === 'paste' && <PasteText />}
      {form === 'find' && <FindPapers onDone={() => setForm(undefined)} />}
      <IntakeReport />
    </div>
  );
}
