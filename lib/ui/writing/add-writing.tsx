import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../i18n/messages';
import { causeOf } from '../../platform/send';
import { droppedFiles, pickedFiles } from '../../sources/documents/dropped';
import { ENDINGS, type GivenFile, sourcesOf } from '../../sources/documents/files';
import { FileButton } from '../kit/fields';
import { useDroppedFiles } from '../kit/use-dropped-files';
import { FindPapers } from './find-papers';
import { bringIn } from './intake';
import { IntakeReport } from './intake-report';
import { PasteText } from './paste-text';
import './writing.css';

/** Every way of bringing writing in but the popup's. Files can be dropped anywhere on the page that shows it. */
export function AddWriting(): VNode {
  const [form, setForm] = useState<'paste' | 'find'>();
  const [error, setError] = useState<string>();

  function take(files: GivenFile[] | Promise<GivenFile[]>): void {
    setError(undefined);
    Promise.resolve(files)
      .then(sourcesOf)
      .then(({ sources, passedOver }) => bringIn(sources, passedOver))
      .catch((cause) => setError(t('writing.add.failed', { cause: causeOf(cause) })));
  }

  const isOver = useDroppedFiles((transfer) => take(droppedFiles(transfer)));
  const onFiles = (files: File[]): void => take(pickedFiles(files));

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
          <FileButton label={t('writing.add.files')} accept={ENDINGS} multiple onFiles={onFiles} />
          <FileButton label={t('writing.add.folder')} folder onFiles={onFiles} />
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
