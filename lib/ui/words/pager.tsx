import type { VNode } from 'preact';

interface Props {
  offset: number;
  size: number;
  total: number;
  onMove(offset: number): void;
}

export function Pager({ offset, size, total, onMove }: Props): VNode | null {
  if (total <= size) return null;
  return (
    <nav class="actions" aria-label="Pages">
      <button disabled={offset === 0} onClick={() => onMove(offset - size)}>
        Previous
      </button>
      <button disabled={offset + size >= total} onClick={() => onMove(offset + size)}>
        Next
      </button>
      <span class="muted">
        {(offset + 1).toLocaleString()}–{Math.min(offset + size, total).toLocaleString()} of {total.toLocaleString()}
      </span>
    </nav>
  );
}
