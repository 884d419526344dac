import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { number, t } from '../../i18n/messages';
import { withSubfolders } from '../../platform/folders';
import type { Folder } from '../../platform/messages/texts';

interface Props {
  folders: Folder[];
  onPicked(folders: string[]): void;
  onCancel(): void;
}

/** Nothing is fetched until the user has said which folders. */
export function FolderPicker({ folders, onPicked, onCancel }: Props): VNode {
  const [picked, setPicked] = useState(new Set<string>());
  const picker = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => picker.current!.querySelector('input')?.focus(), []);
  const waiting = (among: Folder[]): number => among.reduce((sum, { unmeasured }) => sum + unmeasured, 0);
  const total = waiting(folders.filter(({ id }) => picked.has(id)));

  function choice(title: string, depth: number, covered: Folder[]): VNode | false {
    const ids = covered.filter(({ unmeasured }) => unmeasured > 0).map(({ id }) => id);
    const ticked = ids.filter((id) => picked.has(id)).length;
    return (
      ids.length > 0 && (
        <label class="check" style={{ paddingLeft: `${depth * 16}px` }}>
          <input
            type="checkbox"
            checked={ticked === ids.length}
            indeterminate={ticked > 0 && ticked < ids.length}
            onChange={({ currentTarget }) =>
              setPicked(picked[currentTarget.checked ? 'union' : 'difference'](new Set(ids)))
            }
          />
          {title} <span class="muted">{number(waiting(covered))}</span>
        </label>
      )
    );
  }

  return (
    <fieldset ref={picker} class="folder-picker" aria-label={t('reading-list.picker.label')}>
      <div>
        {choice(t('reading-list.filter.all-folders'), 0, folders)}
        {folders.map(({ title, depth }, at) => choice(title, depth + 1, withSubfolders(folders, at)))}
      </div>
      <p class="muted">{t('reading-list.picker.promise')}</p>
      <p class="actions">
        <button class="primary" disabled={total === 0} onClick={() => onPicked([...picked])}>
          {total > 0 ? t('reading-list.picker.measure-some', { count: total }) : t('reading-list.picker.measure')}
        </button>
        <button onClick={onCancel}>{t('common.cancel')}</button>
      </p>
    </fieldset>
  );
}
