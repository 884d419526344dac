import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { withSubfolders } from '../../platform/folders';
import type { Folder } from '../../platform/messages/texts';
import { counted } from '../wording';

interface Props {
  folders: Folder[];
  onPicked(folders: string[]): void;
  onCancel(): void;
}

/** Nothing is fetched until the user has said which folders. */
export function FolderPicker({ folders, onPicked, onCancel }: Props): VNode {
  const [picked, setPicked] = useState(new Set<string>());
  const waiting = (among: Folder[]): number => among.reduce((sum, { unmeasured }) => sum + unmeasured, 0);
  const total = waiting(folders.filter(({ id }) => picked.has(id)));

  function choice(title: string, depth: number, covered: Folder[]): VNode | false {
    const ids = covered.filter(({ unmeasured }) => unmeasured > 0).map(({ id }) => id);
    const ticked = ids.filter((id) => picked.has(id)).length;
    return (
      ids.length > 0 && (
        <label style={{ paddingLeft: `${depth * 16}px` }}>
          <input
            type="checkbox"
            checked={ticked === ids.length}
            indeterminate={ticked > 0 && ticked < ids.length}
            onChange={({ currentTarget }) =>
              setPicked(picked[currentTarget.checked ? 'union' : 'difference'](new Set(ids)))
            }
          />
          {title} <span class="muted">{waiting(covered).toLocaleString()}</span>
        </label>
      )
    );
  }

  return (
    <fieldset class="folder-picker" aria-label="Folders to measure">
      <div>
        {choice('All folders', 0, folders)}
        {folders.map(({ title, depth }, at) => choice(title, depth + 1, withSubfolders(folders, at)))}
      </div>
      <p class="muted">Each page is fetched once, without your cookies. Only its word counts are kept.</p>
      <p class="buttons">
        <button class="primary" disabled={total === 0} onClick={() => onPicked([...picked])}>
          Measure {total > 0 && counted(total, 'bookmark')}
        </button>
        <button onClick={onCancel}>Cancel</button>
      </p>
    </fieldset>
  );
}
