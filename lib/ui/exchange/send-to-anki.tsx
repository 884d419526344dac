import type { VNode } from 'preact';
import { t } from '../../i18n/messages';
import type { Sighting } from '../../platform/messages/words';
import { send } from '../../platform/send';
import { TaskButton } from '../kit/task-button';
import { useReply } from '../kit/use-reply';
import { useTask } from '../kit/use-task';

/** The card's button, shown once the user has chosen a deck for the language. Give it a key for each word. */
export function SendToAnki({ word }: { word: Sighting }): VNode | null {
  const { language } = word;
  const { value: hasDeck } = useReply(() => send('anki.hasDeck', { language }), [language]);
  const task = useTask();
  const { outcome, error } = task;
  if (!hasDeck) return null;

  const add = async (): Promise<string> =>
    t((await send('anki.sendSighting', word)).added > 0 ? 'anki.added' : 'anki.duplicate');
  return (
    <>
      <TaskButton class="quiet" task={task} job={add} disabled={!!outcome}>
        <span aria-live="polite">{outcome ?? t('anki.send')}</span>
      </TaskButton>
      {error && (
        <span class="error" role="alert">
          {error}
        </span>
      )}
    </>
  );
}
