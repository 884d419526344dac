import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { LanguageChoice } from '../../platform/messages/settings';
import type { Bookmark, RankedBookmark, ReadingList } from '../../platform/messages/texts';
import { send } from '../../platform/send';
import { TargetInput } from '../settings/target-input';
import { useReply } from '../use-reply';
import { counted, describeProblem, percent } from '../wording';
import { DensityMeter } from './density-meter';

const PROGRESS_MS = 400;
const ROWS_SHOWN = 100;

function Title({ url, title }: Bookmark): VNode {
  return (
    <a href={url} target="_blank" rel="noreferrer" title={url}>
      {title || url}
    </a>
  );
}

function Ranked({ texts, label }: { texts: RankedBookmark[]; label: string }): VNode {
  return (
    <ol class="texts" aria-label={label}>
      {texts.slice(0, ROWS_SHOWN).map((text) => (
        <li key={text.url}>
          <Title {...text} />
          <b>{percent(text.nwd)}</b>
          <span class="muted">
            {[new URL(text.url).hostname.replace(/^www\./, ''), text.topWords.join(', ')].filter(Boolean).join(' · ')}
          </span>
          <DensityMeter {...text} />
        </li>
      ))}
    </ol>
  );
}

function Fetching({ list, reload }: { list: ReadingList; reload(): void }): VNode | null {
  const { fetching, unmeasured } = list;
  useEffect(() => {
    const timer = fetching && setTimeout(reload, PROGRESS_MS);
    return () => clearTimeout(timer ?? undefined);
  }, [list]);
  if (fetching) {
    return (
      <p class="fetching">
        <progress value={fetching.done} max={fetching.total} aria-label="Measuring bookmarks" />
        <button onClick={() => send('bookmarks.stopFetching', {}).then(reload)}>Stop</button>
      </p>
    );
  }
  return unmeasured === 0 ? null : (
    <p class="fetching">
      <span class="muted">Fetches each page once, without your cookies.</span>
      <button class="primary" onClick={() => send('bookmarks.fetch', {}).then(reload)}>
        Measure {counted(unmeasured, 'bookmark')}
      </button>
    </p>
  );
}

interface Props {
  languages: LanguageChoice[];
  /** Changes when the open tab has been measured, which may have added it to the list. */
  measuredTab: unknown;
  onTarget(): void;
}

export function ReadNext({ languages, measuredTab, onTarget }: Props): VNode {
  const { value: list, error, reload } = useReply(() => send('bookmarks.rank', {}), [languages, measuredTab]);
  const learned = languages.filter(({ learning }) => learning);
  const isEmpty = list && list.within.length + list.harder.length + list.failed.length + list.unmeasured === 0;
  return (
    <section class="read-next">
      <header>
        <h2>Read next</h2>
        {learned.map((language) => (
          <TargetInput
            key={language.code}
            language={language}
            label={learned.length > 1 ? language.name : 'Target'}
            onSaved={onTarget}
          />
        ))}
      </header>
      {error && <p class="error">{error}</p>}
      {isEmpty && (
        <p class="muted">Bookmark a few articles, and they are ranked here by how well they fit your target.</p>
      )}
      {list && (
        <>
          <Fetching list={list} reload={reload} />
          {list.within.length > 0 && <Ranked texts={list.within} label="Within your target" />}
          {list.harder.length > 0 && (
            <>
              <h3>Harder than your target</h3>
              <Ranked texts={list.harder} label="Harder than your target" />
            </>
          )}
          {list.failed.length > 0 && (
            <details>
              <summary>{list.failed.length} not measured</summary>
              <ul class="texts">
                {list.failed.slice(0, ROWS_SHOWN).map((text) => (
                  <li key={text.url} class="failed">
                    <Title {...text} />
                    <span class="muted">{describeProblem(text.problem)}</span>
                  </li>
                ))}
              </ul>
              <button onClick={() => send('bookmarks.fetch', {}).then(reload)}>Try again</button>
            </details>
          )}
        </>
      )}
    </section>
  );
}
