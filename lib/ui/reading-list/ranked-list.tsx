import type { ComponentChildren, VNode } from 'preact';
import type { FailedText, RankedText, RankedTexts } from '../../platform/messages/texts';
import './reading-list.css';
import { TextRow, type Tick } from './text-row';

interface Props {
  list: RankedTexts;
  tick: Tick;
  onMore?(): void;
  /** What can be done about the texts that were not measured. */
  children?: ComponentChildren;
}

/** Texts within the target, then the harder ones set apart, then those without a density. */
export function RankedList({ list, tick, onMore, children }: Props): VNode {
  const part = (label: string, texts: (RankedText | FailedText)[], count: number): VNode => (
    <>
      <ol class="texts" aria-label={label}>
        {texts.map((text) => (
          <TextRow key={text.url} text={text} tick={tick} />
        ))}
      </ol>
      {count > texts.length && (
        <button class="quiet more" onClick={onMore}>
          Show more ({(count - texts.length).toLocaleString()} left)
        </button>
      )}
    </>
  );
  return (
    <div class="ranked">
      {list.withinCount > 0 && part('Within your target', list.within, list.withinCount)}
      {list.harderCount > 0 && (
        <>
          <h3>{list.withinCount > 0 ? 'Harder than your target' : 'All of these are harder than your target'}</h3>
          {part('Harder than your target', list.harder, list.harderCount)}
        </>
      )}
      {list.failedCount > 0 && (
        <details class="failed" open={list.withinCount + list.harderCount === 0}>
          <summary>{list.failedCount.toLocaleString()} could not be measured</summary>
          {part('Not measured', list.failed, list.failedCount)}
          {children}
        </details>
      )}
    </div>
  );
}
