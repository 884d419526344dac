import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../i18n/messages';
import type { Progress } from '../../platform/messages/texts';

export function FetchProgress({ done, total, children }: Progress & { children?: ComponentChildren }): VNode {
  return (
    <p class="fetching">
      <progress value={done} max={total} aria-label={t('reading-list.measuring')} />
      <span class="muted">{t('reading-list.progress', { done, total })}</span>
      {children}
    </p>
  );
}
