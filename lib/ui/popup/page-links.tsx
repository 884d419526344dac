import type { VNode } from 'preact';
import { t } from '../../i18n/messages';
import type { RankedLinks } from '../../platform/messages/texts';
import { send } from '../../platform/send';
import { Empty, Failure, Pending } from '../kit/states';
import { FetchProgress } from '../reading-list/fetch-progress';
import { RankedList } from '../reading-list/ranked-list';
import type { Tick } from '../reading-list/text-row';
import type { RankingReply } from '../reading-list/use-ranking';

/** The articles that the open page links to, in the reading list's place. */
export function PageLinks({ links, onBack }: { links: RankingReply<RankedLinks | null>; onBack(): void }): VNode {
  const { value: list, error, after } = links;
  const tick: Tick = {
    kind: 'bookmarked',
    set: ({ url }, bookmarked) => after(send('links.bookmark', { url, bookmarked })),
  };
  return (
    <section class="read-next" aria-label={t('popup.links.title')}>
      <header>
        <h2>{t('popup.links.title')}</h2>
        <button class="quiet" onClick={onBack}>
          {t('popup.links.back')}
        </button>
      </header>
      {!list && <Pending reply={links} />}
      {list && error && <Failure cause={error} />}
      {list && (
        <>
          {list.fetching && <FetchProgress {...list.fetching} />}
          {!list.fetching && list.withinCount + list.harderCount + list.failedCount === 0 && (
            <Empty title={t('popup.links.none')} />
          )}
          <RankedList list={list} tick={tick} />
          {list.elsewhere > 0 && <p class="note muted">{t('popup.links.left-out', { count: list.elsewhere })}</p>}
        </>
      )}
    </section>
  );
}
