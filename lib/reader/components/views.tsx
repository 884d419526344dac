import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';

/** The switch at the top of a side panel. */
export function Views<Id extends string>({ labels, shown }: { labels: Record<Id, string>; shown: Signal<Id> }): VNode {
  return (
    <div class="views">
      {(Object.keys(labels) as Id[]).map((id) => (
        <button aria-pressed={shown.value === id} onClick={() => (shown.value = id)}>
          {labels[id]}
        </button>
      ))}
    </div>
  );
}
