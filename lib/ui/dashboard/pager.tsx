import type { VNode } from 'preact';
import { t } from '../../i18n/messages';

interface Props {
  offset: number;
  size: number;
  total: number;
  onMove(offset: number): void;
}

export function Pager({ offset, size, total, onMove }: Props): VNode | null {
  if (total <= size) return null;
  function step(label: string, to: number): VNode {
    const exists = to >= 0 && to < total;
    return (
      <button aria-disabled={!exists} onClick={() => exists && (onMove(to), scrollTo(0, 0))}>
        {label}
      </button>
    );
  }
  return (
    <nav class="actions" aria-label={t('dashboard.pager.label')}>
      {step(t('dashboard.pager.previous'), offset - size)}
      {step(t('dashboard.pager.next'), offset + size)}
      <span class="muted" aria-live="polite">
        {t('dashboard.pager.range', { first: offset + 1, last: Math.min(offset + size, total), total })}
      </span>
    </nav>
  );
}
