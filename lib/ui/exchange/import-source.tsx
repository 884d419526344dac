/** The ways in which a list arrives. */
import type { VNode } from 'preact';
import { t } from '../../i18n/messages';
import { FileButton } from '../kit/fields';
import { rich } from '../kit/rich';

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
        {rich('import.drop', { choose: <FileButton label={t('import.choose')} onFiles={([file]) => onFile(file)} /> })}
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
