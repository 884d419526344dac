import type { VNode } from 'preact';
import type { BackupState } from '../../platform/messages/exchange';
import { send } from '../../platform/send';
import { useReply } from '../kit/use-reply';
import './backup-notes.css';
import { useTask } from '../kit/use-task';

function reminderOf({ restoredAt, backupFailure, due, editsSince }: BackupState): string | undefined {
  if (restoredAt) return "The browser lost Wordlight's database. Your words were restored from the second copy.";
  if (backupFailure) return `The automatic backup failed. ${backupFailure}`;
  return due ? `${editsSince.toLocaleString()} changes are in no backup.` : undefined;
}

/** Nothing, unless a backup is due or has failed, or the database had to be restored. */
export function BackupReminder(): VNode | null {
  const { value: state, reload } = useReply(() => send('backup.state', {}), []);
  const { run, busy, outcome, error } = useTask();
  const reminder = state && reminderOf(state);
  if (!reminder && !outcome) return null;

  const dismiss = (): Promise<void> => send('backup.restoreSeen', {}).then(reload);
  async function backUp(): Promise<string> {
    await send('backup.save', {});
    await dismiss();
    return 'Saved in your downloads, under “Wordlight backups”.';
  }
  return (
    <p class="backup-reminder" role="status">
      <span class={error && 'error'}>{error ?? outcome ?? reminder}</span>
      {!outcome && (
        <button class="quiet" disabled={busy} onClick={() => run(backUp)}>
          Back up now
        </button>
      )}
      {!!state?.restoredAt && (
        <button class="quiet" onClick={dismiss}>
          Dismiss
        </button>
      )}
    </p>
  );
}
