import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../i18n/messages';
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
          {t('reading-list.show-more', { count: count - texts.length })}
        </button>
      )}
    </>
  );
  return (
    <div class="ranked">
      {list.withinCount > 0 && part(t('reading-list.within'), list.within, list.withinCount)}
      {list.harderCount > 0 && (
        <>
          <h3>{t(list.withinCount > 0 ? 'reading-list.harder' : 'reading-list.all-harder')}</h3>
          {part(t('reading-list.harder'), list.harder, list.harderCount)}
        </>
      )}
      {list.failedCount > 0 && (
        <details class="failed" open={list.withinCount + list.harderCount === 0}>
          <summary>{t('reading-list.failed', { count: list.failedCount })}</summary>
          {part(t('reading-list.not-measured'), list.failed, list.failedCount)}
          {children}
        </details>
      )}
    </div>
  );
}
