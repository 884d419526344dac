import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../i18n/messages';
import './quiz.css';

interface DialogProps {
  title: string;
  error: string | undefined;
  onClose(): void;
  children: ComponentChildren;
}

export function QuizDialog({ title, error, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current!.showModal(), []);
  // Each step replaces what had the focus.
  const focused = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    const first = dialog.current!.querySelector<HTMLElement>('[autofocus]');
    if (first !== focused.current) (focused.current = first)?.focus();
  });
  return (
    <dialog class="modal quiz" ref={dialog} aria-label={title} onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <button class="quiet" onClick={() => dialog.current!.close()}>
          {t('common.close')}
        </button>
      </header>
      {error && (
        <p class="error" role="alert">
          {error}
        </p>
      )}
      {children}
    </dialog>
  );
}

export function Done(): VNode {
  return (
    <form method="dialog" class="answers">
      <button class="primary" autofocus>
        {t('placement.done')}
      </button>
    </form>
  );
}

interface QuestionProps {
  word: string;
  language: string;
  done: number;
  total: number;
  onAnswer(known: boolean): void;
  onBack(): void;
}

/** One word, to be answered with the buttons or the keys. */
export function Question({ word, language, done, total, onAnswer, onBack }: QuestionProps): VNode {
  function onKeyDown(event: KeyboardEvent): void {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    if (key === 'y' || key === 'arrowright') onAnswer(true);
    else if (key === 'n' || key === 'arrowleft') onAnswer(false);
    else if (key === 'backspace' && done > 0) onBack();
  }
  return (
    <div class="question stack" tabIndex={-1} autofocus onKeyDown={onKeyDown}>
      <progress max={total} value={done} aria-label={t('placement.progress')} />
      <p class="muted">{t('placement.question')}</p>
      <p class="asked" lang={language} aria-live="polite">
        {word}
      </p>
      <div class="answers">
        <button onClick={() => onAnswer(false)}>
          {t('placement.unknown')} <kbd aria-hidden>N</kbd>
        </button>
        <button onClick={() => onAnswer(true)}>
          {t('placement.known')} <kbd aria-hidden>Y</kbd>
        </button>
      </div>
      <footer class="muted">
        <button class="quiet" aria-disabled={done === 0} onClick={() => done > 0 && onBack()}>
          {t('placement.back')}
        </button>
        {t('placement.place', { place: done + 1, total })}
      </footer>
    </div>
  );
}
