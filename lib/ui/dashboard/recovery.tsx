import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../i18n/messages';
import { causeOf, send } from '../../platform/send';
import type { Damage } from '../../store/damage';
import { Confirmation } from '../kit/confirmation';
import { TaskStatus } from '../kit/states';
import { TaskButton } from '../kit/task-button';
import { useTask } from '../kit/use-task';

/** Stands in for every section while the database will not open. */
export function Recovery({ damage: { cause, copiedWords }, onOpen }: { damage: Damage; onOpen(): void }): VNode {
  const task = useTask();
  const [asking, setAsking] = useState(false);

  async function retry(): Promise<void> {
    if (await send('data.damage', {})) throw new Error(t('recovery.still-closed'));
    onOpen();
  }
  const backUp = async (): Promise<string> => t('backup.saved-as', { path: await send('backup.save', {}) });
  const repair = (): Promise<void> =>
    send('data.repair', {}).then(onOpen, (error) => {
      throw new Error(t('recovery.failed', { cause: causeOf(error) }));
    });

  return (
    <section class="panel">
      <p role="alert">{t('recovery.problem')}</p>
      <p>{copiedWords === null ? t('recovery.no-copy') : t('recovery.copy', { count: copiedWords })}</p>
      <div class="actions">
        <TaskButton task={task} job={retry}>
          {t('common.retry')}
        </TaskButton>
        {copiedWords !== null && (
          <>
            <TaskButton task={task} job={backUp}>
              {t('recovery.back-up')}
            </TaskButton>
            <TaskButton class="primary" task={task} job={async () => setAsking(true)}>
              {t('recovery.repair')}
            </TaskButton>
          </>
        )}
      </div>
      <TaskStatus task={task} />
      <p class="muted small">{t('recovery.cause', { cause })}</p>
      {asking && (
        <Confirmation
          question={t('recovery.question')}
          answers={[{ label: t('recovery.rebuild'), class: 'primary', onChoose: () => task.run(repair) }]}
          onClose={() => setAsking(false)}
        >
          {t('recovery.warning')}
        </Confirmation>
      )}
    </section>
  );
}
