import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { dayOf, listOf } from '../../i18n/formats';
import { locale, t } from '../../i18n/messages';
import { type EditView, PAGE_OF_EDITS } from '../../platform/messages/model';
import { send } from '../../platform/send';
import { Pager } from '../dashboard/pager';
import { rich } from '../kit/rich';
import { Empty, Pending, TaskStatus } from '../kit/states';
import { TaskButton } from '../kit/task-button';
import { useReply } from '../kit/use-reply';
import { type Task, useTask } from '../kit/use-task';
import { stateName } from '../words/statuses';
import './history.css';

function Edit({ edit, task, onReverted }: { edit: EditView; task: Task; onReverted(): void }): VNode {
  const { id, editedAt, count, changes } = edit;
  const states = (side: 'before' | 'after'): string =>
    listOf([...new Set(changes.map((change) => stateName(change[side])))], 'disjunction');
  const lemmas = changes.map(({ lemma }) => lemma).join(', ');
  const words = <b lang={changes[0]?.language}>{lemmas}</b>;

  async function revert(): Promise<string> {
    const { restored } = await send('edit.undo', { edit: id, traceless: false }).finally(onReverted);
    return restored < count
      ? t('history.partly-reverted', { count: restored, kept: count - restored })
      : t('history.reverted', { count });
  }
  return (
    <li>
      <p>
        {count > changes.length ? rich('history.more', { words, others: count - changes.length }) : words}
        <span class="muted small">{t('history.change', { before: states('before'), after: states('after') })}</span>
      </p>
      <time class="muted small">{new Date(editedAt).toLocaleTimeString(locale(), { timeStyle: 'short' })}</time>
      <TaskButton task={task} job={revert} aria-label={t('history.revert-words', { words: lemmas })}>
        {t('history.revert')}
      </TaskButton>
    </li>
  );
}

export function HistoryPage(): VNode {
  const [offset, setOffset] = useState(0);
  const task = useTask();
  const reply = useReply(() => send('model.edits', { offset }), [offset]);
  if (!reply.value) return <Pending reply={reply} />;
  const { edits, total } = reply.value;
  if (offset > 0 && offset >= total) setOffset(0);

  return (
    <>
      <p class="muted">{t('history.intro')}</p>
      {total === 0 && (
        <div class="panel">
          <Empty title={t('history.none')}>
            <p>{t('words.none.marked')}</p>
          </Empty>
        </div>
      )}
      {[...Map.groupBy(edits, ({ editedAt }) => dayOf(editedAt))].map(([day, ofDay]) => (
        <section key={day} class="panel edits">
          <h2>{day}</h2>
          <ul class="rows">
            {ofDay.map((edit) => (
              <Edit key={edit.id} edit={edit} task={task} onReverted={reply.reload} />
            ))}
          </ul>
        </section>
      ))}
      <Pager offset={offset} size={PAGE_OF_EDITS} total={total} onMove={setOffset} />
      <div class="revert-status">
        <TaskStatus task={task} />
      </div>
    </>
  );
}
