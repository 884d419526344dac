import type { VNode } from 'preact';
import { type Browser, browser } from 'wxt/browser';
import type { Problem } from '../../analysis/problem';
import type { Settings } from '../../platform/messages/settings';
import type { TabReading, TextReading } from '../../platform/messages/texts';
import { send } from '../../platform/send';
import { askTab } from '../../platform/tabs';
import { DensityMeter } from '../reading-list/density-meter';
import type { Reply } from '../kit/use-reply';
import { counted, describeProblem } from '../wording';
import { percent } from '../../i18n/formats';
import { IWroteThis } from '../writing/i-wrote-this';
import { TextDetails } from './text-details';
import './this-text.css';

interface Props {
  tab: Browser.tabs.Tab;
  reading: Reply<TabReading | undefined>;
  settings: Reply<Settings>;
  /** Whether the site is switched on. */
  marking: boolean;
  onRankLinks(): void;
}

/** What the user can do about a problem, if anything. */
function Remedy({ problem, tab, settings, reading }: Props & { problem: Problem }): VNode | null {
  if (problem.kind === 'pdf-elsewhere' || (problem.kind === 'closed-page' && /\.pdf($|[?#])/i.test(tab.url ?? ''))) {
    // The browser shows no extension's page in a private tab.
    if (tab.incognito) return null;
    const url = `${browser.runtime.getURL('/reader.html')}?${new URLSearchParams({ url: tab.url! })}`;
    return <button onClick={() => browser.tabs.update(tab.id!, { url }).then(() => close())}>Open in Wordlight</button>;
  }
  const offered = settings.value?.languages.find(
    ({ code }) => problem.kind === 'other-language' && code === problem.language,
  );
  if (!offered) return null;
  const learn = (): Promise<void> =>
    send('settings.setLanguage', { language: offered.code, changes: { learning: true } });
  return (
    <button onClick={() => learn().then(reading.reload).then(settings.reload)}>Start learning {offered.name}</button>
  );
}

function Figures({ value }: { value: TextReading }): VNode {
  const { nwd, target, newWords, runningWords, skippedTokens } = value;
  return (
    <>
      <p class="headline" aria-live="polite">
        <strong>{percent(nwd)}</strong> new words
        <span class={nwd <= target ? 'within' : 'harder'}>
          {nwd <= target ? 'Within your target' : 'Above your target'}
        </span>
      </p>
      <DensityMeter nwd={nwd} target={target} />
      <p class="note muted">
        {counted(newWords.length, 'different new word')} in {counted(runningWords, 'word')}
      </p>
      {skippedTokens > 0 && <p class="note muted">Skipped {counted(skippedTokens, 'string')} too long to be a word.</p>}
      <TextDetails reading={value} />
    </>
  );
}

export function ThisText(props: Props): VNode {
  const { tab, marking, onRankLinks } = props;
  const { value, error } = props.reading;
  const isMeasured = value && !('problem' in value);
  const isWebPage = /^https?:/.test(tab.url ?? '');
  const knowTheRest = (): Promise<void> => askTab(tab.id!, 'shortcut', { name: 'know-the-rest' }).then(() => close());
  return (
    <section class={isWebPage ? 'this-text roomy' : 'this-text'} aria-label="This text">
      <div class="figures">
        {error && <p class="error">{error}</p>}
        {!value && !error && <p class="muted">Measuring this text…</p>}
        {isMeasured && <Figures value={value} />}
        {value && 'problem' in value && (
          <>
            <p role="status">{describeProblem(value.problem)}</p>
            <Remedy {...props} problem={value.problem} />
          </>
        )}
      </div>
      <p class="page-actions">
        {isWebPage && !tab.incognito && (
          <button
            class="quiet"
            aria-label="Rank the links on this page"
            title="Fetch the articles that this page links to on its own site, and rank them"
            onClick={onRankLinks}
          >
            Rank the links
          </button>
        )}
        {isMeasured && marking && (
          <button
            class="quiet"
            title="Mark as known the marked words that you have scrolled past"
            onClick={knowTheRest}
          >
            I know the rest
          </button>
        )}
        {isMeasured && <IWroteThis tabId={tab.id!} />}
      </p>
    </section>
  );
}
