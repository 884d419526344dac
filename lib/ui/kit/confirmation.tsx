import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../i18n/messages';

interface Props {
  question: string;
  /** What would happen. */
  children: ComponentChildren;
  answers: { label: string; class?: string; onChoose(): void }[];
  /** After any answer, Cancel or Escape. The focus is by then back where it was. */
  onClose(): void;
}

/** Asks before something that cannot be undone. It is open for as long as it is drawn, with the focus on Cancel. */
export function Confirmation({ question, children, answers, onClose }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current!.showModal(), []);
  return (
    <dialog class="modal" ref={dialog} aria-labelledby={id} onClose={onClose}>
      <h2 id={id}>{question}</h2>
      <p>{children}</p>
      <form class="actions" method="dialog">
        <button>{t('common.cancel')}</button>
        {answers.map(({ label, onChoose, ...look }) => (
          <button key={label} {...look} onClick={onChoose}>
            {label}
          </button>
        ))}
      </form>
    </dialog>
  );
}
