/** The ways in which a list arrives. */
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../i18n/messages';
import { FileButton } from '../kit/fields';
import { rich } from '../kit/rich';

/** Anywhere on the page, because a file that misses the target would open in place of the dashboard. */
export function useDroppedFiles(onDrop: (file: File, ...others: File[]) => void): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover');
      const [file, ...others] = event.dataTransfer.files;
      if (file && event.type === 'drop') onDrop(file, ...others);
    }
    const controller = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, onDrag, { signal: controller.signal });
    }
    return () => controller.abort();
  }, []);
  return isOver;
}

interface Props {
  isOver: boolean;
  pasted: string;
  onPaste(text: string): void;
  onFile(file: File): void;
}

export function ImportSource({ isOver, pasted, onPaste, onFile }: Props): VNode {
  return (
    <div class={`drop-target ${isOver ? 'over' : ''}`}>
      <div class="actions">
        {rich('import.drop', { choose: <FileButton label={t('import.choose')} onFile={onFile} /> })}
      </div>
      <p class="muted">{t('import.formats')}</p>
      <textarea
        aria-label={t('import.pasted')}
        placeholder={t('import.paste')}
        rows={3}
        value={pasted}
        onInput={({ currentTarget }) => onPaste(currentTarget.value)}
      />
      <button disabled={!pasted.trim()} onClick={() => onFile(new File([pasted], t('import.pasted')))}>
        {t('import.read')}
      </button>
    </div>
  );
}
