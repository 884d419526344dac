import type { VNode } from 'preact';
import { browser } from 'wxt/browser';
import { percent } from '../../i18n/formats';
import { t } from '../../i18n/messages';
import type { FailedText, Link, ListedText, RankedText } from '../../platform/messages/texts';
import { readerUrl } from '../../platform/reader-url';
import { describeProblem, readingTime } from '../wording';
import { DensityMeter } from './density-meter';

/** What the box at the start of each row means, and what ticking it does. */
export interface Tick {
  kind: 'read' | 'bookmarked';
  set(text: ListedText, ticked: boolean): void;
}

function siteOf(url: string): string {
  return /^https?:/.test(url)
    ? (URL.parse(url)?.hostname.replace(/^www\./, '') ?? '')
    : t('reading-list.row.this-computer');
}

function Title({ url, title }: Link): VNode {
  /** The browser does not follow a link from our pages to a local file. */
  function openFile(event: Event): void {
    event.preventDefault();
    browser.tabs
      .create({ url })
      // Without access to files, the reader says so and offers its picker.
      .catch(() => browser.tabs.create({ url: readerUrl({ url }) }));
  }
  return (
    <a
      href={url}
      target="_blank"
      rel="noreferrer"
      title={title}
      onClick={url.startsWith('file:') ? openFile : undefined}
    >
      {title || url}
    </a>
  );
}

export function TextRow({ text, tick }: { text: RankedText | FailedText; tick: Tick }): VNode {
  const site = siteOf(text.url);
  return (
    <li>
      <input
        type="checkbox"
        class={tick.kind}
        title={t(`reading-list.row.tick-hint.${tick.kind}`)}
        aria-label={t(`reading-list.row.tick.${tick.kind}`, { title: text.title || text.url })}
        checked={text.ticked}
        onChange={({ currentTarget }) => tick.set(text, currentTarget.checked)}
      />
      <Title {...text} />
      {'problem' in text ? (
        <span class="facts reason muted">
          {site} · {describeProblem(text.problem)}
        </span>
      ) : (
        <>
          <b title={t('reading-list.row.density', { target: percent(text.target) })}>{percent(text.nwd)}</b>
          <span class="facts muted">
            {site} · {readingTime(text.runningWords)}
            {text.topWords.length > 0 && ' · '}
            <span class="top-words" lang={text.language} title={text.topWords.join(', ')}>
              {text.topWords.join(', ')}
            </span>
          </span>
          <DensityMeter {...text} />
        </>
      )}
    </li>
  );
}
