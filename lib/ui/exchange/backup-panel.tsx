import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { BackupState } from '../../platform/messages/exchange';
import { send } from '../../platform/send';
import { useReply } from '../kit/use-reply';
import { counted } from '../wording';
import { BackupOffer } from './backup-offer';
import { FileButton } from '../kit/fields';
import { TaskStatus } from '../kit/states';
import { useTask } from '../kit/use-task';

interface Props {
  version: number;
  onRestore(file: File): void;
  onChange(): void;
}

const when = (time: number): string => new Date(time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });

function lastBackup({ backedUpAt, editsSince }: BackupState): string {
  if (backedUpAt === null) return 'You have no backup yet.';
  return `Last backup: ${when(backedUpAt)}, with ${counted(editsSince, 'change')} since.`;
}

export function BackupPanel({ version, onRestore, onChange }: Props): VNode {
  const { value: state, reload } = useReply(() => send('backup.state', {}), [version]);
  const task = useTask();
  const dialog = useRef<HTMLDialogElement>(null);

  const backUp = async (): Promise<string> => `Saved as ${await send('backup.save', {}).finally(reload)}.`;
  function deleteAll(backUpFirst: boolean): void {
    dialog.current!.close();
    void task.run(async () => {
      // A backup that fails stops the deletion.
      const saved = backUpFirst ? await backUp() : '';
      await send('data.deleteAll', {}).finally(onChange);
      return `${saved} Everything was deleted.`;
    });
  }

  return (
    <section class="panel" aria-label="Backup">
      <h2>Backup</h2>
      <p>
        One file holds your words, sentences, notes, history and settings. Restoring merges it with what is here, and
        the newer edit of each word wins, so it also keeps two computers in step. {state && lastBackup(state)}
      </p>
      {!!state?.restoredAt && (
        <p>The browser lost Wordlight's database. It was restored from the second copy on {when(state.restoredAt)}.</p>
      )}
      {state?.backupFailure && <p class="error">The automatic backup failed. {state.backupFailure}</p>}
      <BackupOffer key={version} onChange={reload} />
      <div class="actions">
        <button class="primary" disabled={task.busy} onClick={() => task.run(backUp)}>
          Back up now
        </button>
        <FileButton label="Restore a backup" onFile={onRestore} />
        <button class="danger" disabled={task.busy} onClick={() => dialog.current!.showModal()}>
          Delete everything…
        </button>
      </div>
      <TaskStatus task={task} />
      <dialog class="modal" ref={dialog} aria-label="Delete everything?">
        <h2>Delete everything?</h2>
        <p>
          This deletes all your words, notes, history, dictionaries and settings from this browser, and cannot be
          undone. Backup files stay where they are.
        </p>
        <div class="actions">
          <button onClick={() => dialog.current!.close()}>Cancel</button>
          <button class="primary" onClick={() => deleteAll(true)}>
            Back up, then delete
          </button>
          <button class="danger" onClick={() => deleteAll(false)}>
            Delete without a backup
          </button>
        </div>
      </dialog>
    </section>
  );
}
