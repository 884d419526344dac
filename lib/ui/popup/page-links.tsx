import type { VNode } from 'preact';
import type { RankedLinks } from '../../platform/messages/texts';
import { send } from '../../platform/send';
import { FetchProgress } from '../reading-list/fetch-progress';
import { RankedList } from '../reading-list/ranked-list';
import type { Tick } from '../reading-list/text-row';
import type { RankingReply } from '../reading-list/use-ranking';
import { counted } from '../wording';

/** The articles that the open page links to, in the reading list's place. */
export function PageLinks({ links, onBack }: { links: RankingReply<RankedLinks | null>; onBack(): void }): VNode {
  const { value: list, error, after } = links;
  const tick: Tick = {
    kind: 'bookmarked',
    set: ({ url }, bookmarked) => after(send('links.bookmark', { url, bookmarked })),
  };
  return (
    <section class="read-next" aria-label="Links on this page">
      <header>
        <h2>Links on this page</h2>
        <button class="quiet" onClick={onBack}>
          Back to bookmarks
        </button>
      </header>
      {error && <p class="error">{error}</p>}
      {list && (
        <>
          {list.fetching && <FetchProgress {...list.fetching} />}
          {!list.fetching && list.withinCount + list.harderCount + list.failedCount === 0 && (
            <p class="muted">This page links to no articles on its own site.</p>
          )}
          <RankedList list={list} tick={tick} />
          {list.elsewhere > 0 && (
            <p class="note muted">
              Left out: {counted(list.elsewhere, 'link')} to other sites. Only this site is asked, without your cookies.
            </p>
          )}
        </>
      )}
    </section>
  );
}
