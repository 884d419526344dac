import type { VNode } from 'preact';
import { t } from '../../i18n/messages';
import type { BackupState } from '../../platform/messages/exchange';
import { send } from '../../platform/send';
import { TaskButton } from '../kit/task-button';
import { useReply } from '../kit/use-reply';
import { useTask } from '../kit/use-task';

function reminderOf({ restoredAt, backupFailure, due, editsSince }: BackupState): string | undefined {
  if (restoredAt) return t('backup.recovered');
  if (backupFailure) return t('backup.automatic-failed', { cause: backupFailure });
  return due ? t('backup.due', { count: editsSince }) : undefined;
}

/** Nothing, unless a backup is due or has failed, or the database had to be restored. */
export function BackupReminder(): VNode | null {
  const { value: state, reload } = useReply(() => send('backup.state', {}), []);
  const task = useTask();
  const { outcome, error } = task;
  const reminder = state && reminderOf(state);
  if (!reminder && !outcome) return null;

  const dismiss = (): Promise<void> => send('backup.restoreSeen', {}).then(reload);
  async function backUp(): Promise<string> {
    await send('backup.save', {});
    await dismiss();
    return t('backup.saved');
  }
  return (
    <p class="banner small" role="status">
      <span class={error && 'error'}>{error ?? outcome ?? reminder}</span>
      {!outcome && (
        <TaskButton class="quiet" task={task} job={backUp}>
          {t('backup.now')}
        </TaskButton>
      )}
      {!!state?.restoredAt && (
        <button class="quiet" onClick={dismiss}>
          {t('backup.dismiss')}
        </button>
      )}
    </p>
  );
}
