import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { locale, t } from '../../i18n/messages';
import type { BackupState } from '../../platform/messages/exchange';
import { send } from '../../platform/send';
import { Confirmation } from '../kit/confirmation';
import { FileButton } from '../kit/fields';
import { Pending, TaskStatus } from '../kit/states';
import { TaskButton } from '../kit/task-button';
import { useReply } from '../kit/use-reply';
import { useTask } from '../kit/use-task';
import { BackupOffer } from './backup-offer';

interface Props {
  version: number;
  onRestore(file: File): void;
  onChange(): void;
}

const when = (time: number): string =>
  new Date(time).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });

function Standing({ backedUpAt, editsSince, restoredAt, backupFailure }: BackupState): VNode {
  return (
    <>
      <p class="banner">
        {backedUpAt === null ? t('backup.none') : t('backup.last', { when: when(backedUpAt), count: editsSince })}
      </p>
      {!!restoredAt && <p class="banner warning">{t('backup.recovered-on', { when: when(restoredAt) })}</p>}
      {backupFailure && <p class="banner error">{t('backup.automatic-failed', { cause: backupFailure })}</p>}
    </>
  );
}

export function BackupPanel({ version, onRestore, onChange }: Props): VNode {
  const state = useReply(() => send('backup.state', {}), [version]);
  const task = useTask();
  const [asking, setAsking] = useState(false);

  const backUp = (): Promise<string> => send('backup.save', {}).finally(state.reload);
  const deleteAll = (backUpFirst: boolean): Promise<void> =>
    task.run(async () => {
      // A backup that fails stops the deletion.
      const path = backUpFirst && (await backUp());
      await send('data.deleteAll', {});
      onChange();
      return path ? t('backup.delete.done-with', { path }) : t('backup.delete.done');
    });

  return (
    <section class="panel" aria-label={t('backup.title')}>
      <h2>{t('backup.title')}</h2>
      <p>{t('backup.holds')}</p>
      <p class="muted">{t('backup.leaves-out')}</p>
      {state.value ? <Standing {...state.value} /> : <Pending reply={state} />}
      <BackupOffer key={version} onChange={state.reload} />
      <div class="actions">
        <TaskButton class="primary" task={task} job={async () => t('backup.saved-as', { path: await backUp() })}>
          {t('backup.now')}
        </TaskButton>
        <FileButton label={t('backup.restore')} onFiles={([file]) => onRestore(file)} />
        <TaskButton class="danger" task={task} job={async () => setAsking(true)}>
          {t('backup.delete.start')}
        </TaskButton>
      </div>
      <TaskStatus task={task} />
      {asking && (
        <Confirmation
          question={t('backup.delete.question')}
          answers={[
            { label: t('backup.delete.with'), class: 'primary', onChoose: () => deleteAll(true) },
            { label: t('backup.delete.without'), class: 'danger', onChoose: () => deleteAll(false) },
          ]}
          onClose={() => setAsking(false)}
        >
          {t('backup.delete.warning')}
        </Confirmation>
      )}
    </section>
  );
}
