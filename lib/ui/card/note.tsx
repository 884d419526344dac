import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LONGEST_NOTE } from '../../platform/messages/card';
import type { Sighting } from '../../platform/messages/words';
import { causeOf, send } from '../../platform/send';

interface Props {
  word: Sighting;
  note: string;
  /** Called when a note cannot be saved and its card has gone. */
  onLost(text: string): void;
}

/** Saved when the user leaves the field or the card closes. Keys and input events never reach it: see OverlayLink. */
export function Note({ word: { language, lemma }, note, onLost }: Props): VNode {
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
        if (isConnected && field.current) setFailure(`Not saved. ${causeOf(cause)}`);
        else onLost(`Your note “${value}” was not saved. ${causeOf(cause)}`);
      },
    );
  }

  useLayoutEffect(() => {
    const textarea = field.current!;
    return () => save({ value: textarea.value, isConnected: false });
  }, []);

  return (
    <div class="note">
      <textarea
        ref={field}
        aria-label="Your note"
        placeholder="Add a note"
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
