import type { ComponentChildren, VNode } from 'preact';
import type { Progress } from '../../platform/messages/texts';

export function FetchProgress({ done, total, children }: Progress & { children?: ComponentChildren }): VNode {
  return (
    <p class="fetching">
      <progress value={done} max={total} aria-label="Measuring" />
      <span class="muted">
        {done.toLocaleString()} of {total.toLocaleString()}
      </span>
      {children}
    </p>
  );
}
