import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../i18n/messages';
import { rich } from '../kit/rich';
import { cancel, type Progress, progress } from './intake';

const NAMED_OTHERS = 20;

function describeOutcome({ state, added }: Progress): string {
  const outcome = added === 0 ? t('writing.intake.nothing') : t('writing.intake.added', { count: added });
  return state === 'cancelled' ? t('writing.intake.cancelled', { outcome }) : outcome;
}

export function IntakeReport(): VNode | null {
  const status = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The button that started or cancelled the work may have gone.
    if (document.activeElement === document.body) status.current?.focus({ preventScroll: true });
  }, [progress.value?.state]);
  if (!progress.value) return null;
  const { state, total, added, refused, passedOver } = progress.value;
  const done = added + refused.length;
  return (
    <div class="intake-report stack">
      <div class="actions" tabIndex={-1} ref={status}>
        <b role="status">{state !== 'running' && describeOutcome(progress.value)}</b>
        {state === 'running' && (
          <>
            <progress aria-label={t('writing.intake.read')} max={total} value={done} />
            <span>{t('writing.intake.progress', { done, total })}</span>
            <button onClick={cancel}>{t('common.cancel')}</button>
          </>
        )}
      </div>
      {refused.length > 0 && (
        <ul class="scrolling" aria-label={t('writing.intake.not-added')} tabIndex={0}>
          {refused.map(({ name, cause, isRepeat }) => (
            <li>
              {rich('writing.intake.refusal', {
                name,
                cause: <span class={isRepeat ? 'muted' : 'error'}>{cause}</span>,
              })}
            </li>
          ))}
        </ul>
      )}
      {passedOver.length > 0 && (
        <details class="muted">
          <summary>{t('writing.intake.passed-over', { count: passedOver.length })}</summary>
          {passedOver.slice(0, NAMED_OTHERS).join(', ')}
          {passedOver.length > NAMED_OTHERS && ', …'}
        </details>
      )}
    </div>
  );
}
