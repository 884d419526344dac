import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../i18n/messages';
import { LONGEST_NOTE } from '../../platform/messages/card';
import type { Sighting } from '../../platform/messages/words';
import { causeOf, send } from '../../platform/send';
import { Failure } from '../kit/states';
import { useReply } from '../kit/use-reply';

interface Props {
  word: Sighting;
  /** Whether a word without a note gets an empty field. */
  offered: boolean;
  /** Called when a note cannot be saved and its card has gone. */
  onLost(text: string): void;
}

/** Saved when the user leaves the field or the page, or the card closes. Keys and input events never reach it: see `hideTyping`. */
function NoteField({ word: { language, lemma }, note, onLost }: Props & { note: string }): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const saved = useRef(note);
  const [failure, setFailure] = useState('');

  function save({ value, isConnected }: Pick<HTMLTextAreaElement, 'value' | 'isConnected'>): void {
    if (value === saved.current) return;
    const before = saved.current;
    saved.current = value;
    send('word.note', { language, lemma, note: value }).then(
      () => setFailure(''),
      (cause) => {
        saved.current = before;
        if (isConnected && field.current) setFailure(t('common.not-saved', { cause: causeOf(cause) }));
        else onLost(t('card.note.lost', { note: value, cause: causeOf(cause) }));
      },
    );
  }

  useLayoutEffect(() => {
    const textarea = field.current!;
    const keep = (): void => save(textarea);
    // A page that is reloaded or closed is hidden first.
    document.addEventListener('visibilitychange', keep);
    return () => {
      document.removeEventListener('visibilitychange', keep);
      save({ value: textarea.value, isConnected: false });
    };
  }, []);

  return (
    <div class="note">
      <textarea
        ref={field}
        aria-label={t('card.note.label')}
        placeholder={t('card.note.add')}
        dir="auto"
        maxLength={LONGEST_NOTE}
        defaultValue={note}
        onChange={({ currentTarget }) => save(currentTarget)}
      />
      {failure && (
        <p class="error" role="alert">
          {failure}
        </p>
      )}
    </div>
  );
}

/** There is no field until the saved note has arrived, so that it cannot be overwritten unseen. */
export function Note(props: Props): VNode | null {
  const { language, lemma } = props.word;
  const { value: note, error, reload } = useReply(() => send('word.readNote', { language, lemma }), []);
  if (error) return <Failure cause={error} onRetry={reload} />;
  return note || (note === '' && props.offered) ? <NoteField {...props} note={note} /> : null;
}
