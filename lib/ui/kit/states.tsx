/** What any screen shows in place of its content: while it waits, when it has none, and when it could not get it. */
import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../i18n/messages';
import type { Reply } from './use-reply';
import type { Task } from './use-task';

export function Loading({ label = t('common.loading') }: { label?: string }): VNode {
  return (
    <p class="state loading" role="status">
      {label}
    </p>
  );
}

/** `children` say how to get some content, and may hold the button that does it. */
export function Empty({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  return (
    <div class="state">
      <strong>{title}</strong>
      {children}
    </div>
  );
}

export function Failure({ cause, onRetry }: { cause: string; onRetry?(): void }): VNode {
  return (
    <div class="state" role="alert">
      <span class="error">{t('common.failed', { cause })}</span>
      {onRetry && <button onClick={onRetry}>{t('common.retry')}</button>}
    </div>
  );
}

/** Stands in for a reply that has no value yet. */
export function Pending({ reply, label }: { reply: Reply<unknown>; label?: string }): VNode {
  return reply.error ? <Failure cause={reply.error} onRetry={reply.reload} /> : <Loading label={label} />;
}

export function TaskStatus({ task: { busy, progress, outcome, error } }: { task: Task }): VNode {
  return (
    <p class={`task-status ${error ? 'error' : ''}`} role="status">
      {busy ? (
        <progress key={progress === undefined} aria-label={t('common.working')} value={progress} />
      ) : (
        (error ?? outcome)
      )}
    </p>
  );
}
