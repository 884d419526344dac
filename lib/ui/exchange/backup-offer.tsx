import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { send } from '../../platform/send';
import { useReply } from '../kit/use-reply';
import './backup-notes.css';
import { useTask } from '../kit/use-task';

/** The switch for automatic backups. It springs back, with the cause, if the first one cannot be written. */
export function BackupOffer({ onChange }: { onChange?(): void }): VNode {
  const { value: state } = useReply(() => send('backup.state', {}), []);
  const [chosen, setChosen] = useState<boolean>();
  const { run, error } = useTask();

  async function choose(on: boolean): Promise<void> {
    setChosen(on);
    await send('backup.setAutomatic', { on }).catch((cause) => {
      setChosen(!on);
      throw cause;
    });
    onChange?.();
  }
  return (
    <div class="backup-offer">
      <label>
        <input
          type="checkbox"
          role="switch"
          checked={chosen ?? state?.automaticBackups ?? false}
          onChange={({ currentTarget: { checked } }) => run(() => choose(checked))}
        />
        Back up my words automatically
      </label>
      <p class={error ? 'error' : 'muted'} role="status">
        {error ??
          'Removing Wordlight deletes your words. This saves a file in your downloads, ' +
            'under “Wordlight backups”, on each day that they change, and keeps up to seven.'}
      </p>
    </div>
  );
}
