import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../i18n/messages';
import { send } from '../../platform/send';
import type { DictionaryRow } from '../../store/dictionaries';
import { Confirmation } from '../kit/confirmation';
import { TaskButton } from '../kit/task-button';
import { useTask } from '../kit/use-task';

interface Props {
  /** One language's, in the order in which the card shows them. */
  dictionaries: DictionaryRow[];
  onChange(): void;
}

export function DictionaryList({ dictionaries, onChange }: Props): VNode {
  const task = useTask();
  const [doomed, setDoomed] = useState<DictionaryRow>();
  function mover(label: string, arrow: string, from: number, to: number): VNode {
    const ids = dictionaries.map(({ id }) => id);
    ids.splice(to, 0, ...ids.splice(from, 1));
    const move = (): Promise<void> => send('dictionaries.order', { ids }).finally(onChange);
    return (
      <TaskButton task={task} job={move} aria-label={label} disabled={!dictionaries[to]}>
        {arrow}
      </TaskButton>
    );
  }
  const remove = (): Promise<void> => task.run(() => send('dictionaries.remove', { id: doomed!.id }).finally(onChange));
  return (
    <>
      <ol class="rows">
        {dictionaries.map(({ id, title, entries }, place) => (
          <li key={id}>
            <span>
              <b>{title}</b> <span class="muted">{t('common.words', { count: entries })}</span>
            </span>
            <span class="actions">
              {mover(t('dictionaries.up', { title }), '↑', place, place - 1)}
              {mover(t('dictionaries.down', { title }), '↓', place, place + 1)}
              <button aria-label={t('dictionaries.remove', { title })} onClick={() => setDoomed(dictionaries[place])}>
                {t('common.remove')}
              </button>
            </span>
          </li>
        ))}
      </ol>
      {task.error && (
        <p class="error" role="alert">
          {t('common.not-saved', { cause: task.error })}
        </p>
      )}
      {doomed && (
        <Confirmation
          question={t('dictionaries.remove-question', { title: doomed.title })}
          answers={[{ label: t('common.remove'), class: 'danger', onChoose: remove }]}
          onClose={() => setDoomed(undefined)}
        >
          {t('dictionaries.remove-warning')}
        </Confirmation>
      )}
    </>
  );
}
