import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type EditView, PAGE_OF_EDITS } from '../../platform/messages/model';
import { causeOf, send } from '../../platform/send';
import { dayOf } from '../../i18n/formats';
import { useReply } from '../kit/use-reply';
import { counted } from '../wording';
import { Pager } from '../words/pager';
import { statusLabel } from '../words/statuses';
import './history.css';

function Edit({ edit: { editedAt, count, changes }, onRevert }: { edit: EditView; onRevert(): void }): VNode {
  const shared = (side: 'before' | 'after'): string =>
    [...new Set(changes.map((change) => statusLabel(change[side]).toLowerCase()))].join(' or ');
  const words = changes.map(({ lemma }) => lemma).join(', ');
  return (
    <li>
      <time class="muted">{new Date(editedAt).toLocaleTimeString([], { timeStyle: 'short' })}</time>
      <p>
        <b lang={changes[0]?.language}>{words}</b>
        {count > changes.length && ` and ${(count - changes.length).toLocaleString()} more`}
        <span class="muted">
          from {shared('before')} to {shared('after')}
        </span>
      </p>
      <button aria-label={`Revert ${words}`} onClick={onRevert}>
        Revert
      </button>
    </li>
  );
}

export function HistoryPage(): VNode {
  const [offset, setOffset] = useState(0);
  const [notice, setNotice] = useState<{ text: string; failed?: boolean }>();
  const { value, error, reload } = useReply(() => send('model.edits', { offset }), [offset]);
  const { edits = [], total = 0 } = value ?? {};
  if (value && offset > 0 && offset >= total) setOffset(0);

  async function revert({ id, count }: EditView): Promise<void> {
    try {
      const { restored } = await send('edit.undo', { edit: id, traceless: false });
      const kept = count > restored ? ` ${counted(count - restored, 'word')} kept a later edit.` : '';
      setNotice({ text: `${counted(restored, 'word')} put back.${kept}` });
    } catch (cause) {
      setNotice({ text: `Not reverted. ${causeOf(cause)}`, failed: true });
    }
    reload();
  }

  return (
    <>
      <p role="status" class={error || notice?.failed ? 'error' : 'muted'}>
        {error ??
          notice?.text ??
          'Every change to your words, the newest first. Reverting one leaves later changes alone.'}
      </p>
      {value && total === 0 && <p class="panel muted">Nothing yet. Click a word on any page to mark it.</p>}
      {[...Map.groupBy(edits, ({ editedAt }) => dayOf(editedAt))].map(([day, ofDay]) => (
        <section key={day} class="panel edits">
          <h2>{day}</h2>
          <ul>
            {ofDay.map((edit) => (
              <Edit key={edit.id} edit={edit} onRevert={() => revert(edit)} />
            ))}
          </ul>
        </section>
      ))}
      <Pager offset={offset} size={PAGE_OF_EDITS} total={total} onMove={setOffset} />
    </>
  );
}
