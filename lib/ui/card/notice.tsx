import type { VNode } from 'preact';
import type { Notice } from '../../platform/messages/frames';
import type { Correction } from '../../platform/messages/words';
import { causeOf, send } from '../../platform/send';
import { useReply } from '../kit/use-reply';
import { shortMeaning } from './entry-view';

/** A correction is undone by another correction, and anything else by its edit. */
export type ShownNotice = Notice & { reverse?: Correction };

interface Props {
  notice: ShownNotice;
  /** Replaces this notice, or removes it. */
  onReplace(notice?: ShownNotice): void;
}

/** Says what just happened. It gives the word's meaning, for someone who clicked only to look it up. */
export function NoticeView({ notice: { text, failed, word, edit, reverse }, onReplace }: Props): VNode {
  const { value } = useReply(async () => word && send('word.explain', word), [word]);
  const meaning = shortMeaning(value?.entry);

  function undo(): void {
    const undone = reverse
      ? send('word.correct', reverse).then(() => true)
      : send('edit.undo', { edit: edit!, traceless: false }).then(({ restored }) => restored > 0);
    undone.then(
      (done) => onReplace(done ? undefined : { failed: true, text: 'Not undone. It has been changed again since.' }),
      (error) => onReplace({ failed: true, text: `Not undone. ${causeOf(error)}` }),
    );
  }

  return (
    <>
      <div>
        <p class={failed ? 'error' : ''}>
          {text}
          {word && (
            <>
              : <b lang={word.language}>{word.lemma}</b> <span class="muted">{value?.entry?.pronunciation}</span>
            </>
          )}
        </p>
        {meaning && <p class="muted gist">{meaning}</p>}
      </div>
      {(edit ?? reverse) && <button onClick={undo}>Undo</button>}
    </>
  );
}
