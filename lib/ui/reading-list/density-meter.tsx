import type { VNode } from 'preact';

/**
 * A bar on which the target is always in the middle, and which never fills, so that hard texts still differ.
 * The figure beside it says the same in words.
 */
export function DensityMeter({ nwd, target }: { nwd: number; target: number }): VNode {
  const filled = nwd && nwd / (nwd + target);
  return (
    <div class="meter" aria-hidden="true">
      <div class={nwd <= target ? 'within' : 'harder'} style={{ width: `${filled * 100}%` }} />
    </div>
  );
}
