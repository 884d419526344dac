import type { VNode } from 'preact';
import type { Sighting } from '../../platform/messages/words';
import { send } from '../../platform/send';
import { useReply } from '../kit/use-reply';
import { useTask } from '../kit/use-task';

/** The card's button, shown once the user has chosen a deck for the language. Give it a key for each word. */
export function SendToAnki({ word }: { word: Sighting }): VNode | null {
  const { language } = word;
  const { value: hasDeck } = useReply(() => send('anki.hasDeck', { language }), [language]);
  const { run, busy, outcome, error } = useTask();
  if (!hasDeck) return null;

  const add = async (): Promise<string> =>
    (await send('anki.sendSighting', word)).added > 0 ? 'Added to Anki' : 'Already in Anki';
  return (
    <>
      <button class="quiet" aria-live="polite" disabled={busy || !!outcome} onClick={() => run(add)}>
        {outcome ?? 'Send to Anki'}
      </button>
      {error && (
        <span class="error" role="alert" style={{ flexBasis: '100%' }}>
          {error}
        </span>
      )}
    </>
  );
}
