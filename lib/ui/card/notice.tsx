import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../i18n/messages';
import type { Notice } from '../../platform/messages/frames';
import type { Correction } from '../../platform/messages/words';
import { causeOf, send } from '../../platform/send';
import { rich } from '../kit/rich';
import { useReply } from '../kit/use-reply';
import { shortMeaning } from './entry-view';

/** A correction is undone by another correction, and anything else by its edit. */
export type ShownNotice = Notice & { reverse?: Correction };

interface Props {
  notice: ShownNotice;
  /** Replaces this notice, or removes it. */
  onReplace(notice?: ShownNotice): void;
}

const UNDO_KEYS = navigator.platform.startsWith('Mac') ? '⌘Z' : 'Ctrl+Z';

/** In a field, or on a page that has its own use for them, the keys are not ours. */
function asksToUndo(event: KeyboardEvent): boolean {
  const { isTrusted, defaultPrevented, repeat, key, ctrlKey, metaKey, shiftKey, altKey } = event;
  const [target] = event.composedPath();
  if (!isTrusted || defaultPrevented || repeat || (target as Element).matches(':read-write')) return false;
  return key.toLowerCase() === 'z' && (ctrlKey || metaKey) && !shiftKey && !altKey;
}

/** Says what just happened. It gives the word's meaning, for someone who clicked only to look it up. */
export function NoticeView({ notice: { text, failed, word, edit, reverse }, onReplace }: Props): VNode {
  const { value } = useReply(async () => word && send('word.explain', word), [word]);
  const meaning = shortMeaning(value?.entry);
  const canUndo = Boolean(edit ?? reverse);

  function undo(): void {
    const undone = reverse
      ? send('word.correct', reverse).then(() => true)
      : send('edit.undo', { edit: edit!, traceless: false }).then(({ restored }) => restored > 0);
    undone.then(
      (done) => onReplace(done ? undefined : { failed: true, text: t('card.notice.changed-since') }),
      (error) => onReplace({ failed: true, text: t('card.notice.not-undone', { cause: causeOf(error) }) }),
    );
  }

  // The notice never takes the focus from the text, so its button is out of Tab's reach.
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (!canUndo || !asksToUndo(event)) return;
      event.preventDefault();
      undo();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  return (
    <>
      <div>
        <p class={failed ? 'error' : ''}>
          {word ? rich('card.notice.about', { outcome: text, word: <b lang={word.language}>{word.lemma}</b> }) : text}{' '}
          <span class="muted">{value?.entry?.pronunciation}</span>
        </p>
        {meaning && <p class="muted gist">{meaning}</p>}
      </div>
      {canUndo && (
        <button aria-keyshortcuts="Control+Z Meta+Z" onClick={undo}>
          {t('common.undo')} <kbd aria-hidden="true">{UNDO_KEYS}</kbd>
        </button>
      )}
    </>
  );
}
