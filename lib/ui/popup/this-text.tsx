import type { VNode } from 'preact';
import { type Browser, browser } from 'wxt/browser';
import type { Problem } from '../../analysis/problem';
import type { Settings } from '../../platform/messages/settings';
import type { TabReading } from '../../platform/messages/texts';
import { send } from '../../platform/send';
import { askTab } from '../../platform/tabs';
import type { Reply } from '../use-reply';
import { counted, describeProblem, percent } from '../wording';
import { DensityMeter } from './density-meter';

interface Props {
  tab: Browser.tabs.Tab;
  reading: Reply<TabReading>;
  settings: Settings | undefined;
  /** Whether the site is switched on. */
  marking: boolean;
}

/** What the user can do about a problem, if anything. */
function Remedy({ problem, tab, settings, reading }: Props & { problem: Problem }): VNode | null {
  if (problem.kind === 'pdf-elsewhere' || (problem.kind === 'unreadable' && /\.pdf($|[?#])/i.test(tab.url ?? ''))) {
    const url = `${browser.runtime.getURL('/reader.html')}?${new URLSearchParams({ url: tab.url! })}`;
    return <button onClick={() => browser.tabs.update(tab.id!, { url }).then(() => close())}>Open in Wordlight</button>;
  }
  const offered = settings?.languages.find(
    ({ code }) => problem.kind === 'other-language' && code === problem.language,
  );
  if (!offered) return null;
  const learn = (): Promise<void> =>
    send('settings.setLanguage', { language: offered.code, changes: { learning: true } });
  return <button onClick={() => learn().then(reading.reload)}>Start learning {offered.name}</button>;
}

function Figures({
  tab,
  settings,
  marking,
  value,
}: Props & { value: Exclude<TabReading, { problem: Problem }> }): VNode {
  const target = settings?.languages.find(({ code }) => code === value.language)?.target ?? value.target;
  const knowTheRest = (): Promise<void> => askTab(tab.id!, 'shortcut', { name: 'know-the-rest' }).then(() => close());
  return (
    <>
      <p class="headline">
        <strong>{percent(value.nwd)}</strong> new words
        <span class={value.nwd <= target ? 'within' : 'harder'}>
          {value.nwd <= target ? 'Within your target' : 'Above your target'}
        </span>
      </p>
      <DensityMeter nwd={value.nwd} target={target} />
      <p class="details muted">
        {counted(value.newWords.length, 'different new word')} in {counted(value.runningWords, 'word')}
        {marking && (
          <button
            class="quiet"
            title="Mark as known the marked words that you have scrolled past"
            onClick={knowTheRest}
          >
            I know the rest
          </button>
        )}
      </p>
      {value.skippedTokens > 0 && (
        <p class="muted">Skipped {counted(value.skippedTokens, 'string')} too long to be a word.</p>
      )}
    </>
  );
}

export function ThisText(props: Props): VNode {
  const { value, error } = props.reading;
  return (
    <section class="this-text" aria-label="This text" aria-live="polite">
      {error && <p class="error">{error}</p>}
      {!value && !error && <p class="muted">Measuring this text…</p>}
      {value && !('problem' in value) && <Figures {...props} value={value} />}
      {value && 'problem' in value && (
        <>
          <p>{describeProblem(value.problem)}</p>
          <Remedy {...props} problem={value.problem} />
        </>
      )}
    </section>
  );
}
