import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../i18n/messages';
import type { LanguageChoice } from '../../platform/messages/settings';
import type { ListedText } from '../../platform/messages/texts';
import { send } from '../../platform/send';
import { Empty, Failure, Pending } from '../kit/states';
import { useReply } from '../kit/use-reply';
import { Filters } from './filters';
import { Measuring } from './measuring';
import { RankedList } from './ranked-list';
import type { Bookmarks } from './use-bookmarks';

/** The reading list with its controls, as both the popup and the dashboard show it. */
export function BookmarkList({ bookmarks, languages }: { bookmarks: Bookmarks; languages: LanguageChoice[] }): VNode {
  const { value: list, error, query, after } = bookmarks;
  const [justRead, setJustRead] = useState<ListedText>();
  const folders = useReply(async () => list && send('bookmarks.folders', {}), [list?.bookmarks, list?.unmeasured]);
  if (!list) return <Pending reply={bookmarks} />;

  function setRead(text: ListedText, read: boolean): void {
    const saved = send('bookmarks.setRead', { url: text.url, read });
    void after(saved.then(() => setJustRead(read && !query.show ? text : undefined)));
  }

  const hasTexts = list.bookmarks > list.unmeasured;
  const isFiltered = query.search || query.folder || query.language || query.show;
  const isEmpty = list.withinCount + list.harderCount + list.failedCount === 0 && !list.fetching;
  return (
    <>
      {hasTexts && (
        <Filters query={query} folders={folders.value ?? []} languages={languages} onChange={bookmarks.filter} />
      )}
      {error && <Failure cause={error} />}
      <div class="measuring">
        <Measuring list={list} folders={folders} after={after} />
      </div>
      {list.bookmarks === 0 && (
        <Empty title={t('reading-list.empty.title')}>
          <p>{t('reading-list.empty.how')}</p>
        </Empty>
      )}
      {hasTexts && isEmpty && (
        <Empty title={t(isFiltered ? 'reading-list.empty.filtered' : 'reading-list.empty.all-read')} />
      )}
      <RankedList list={list} tick={{ kind: 'read', set: setRead }} onMore={bookmarks.showMore}>
        <p class="actions apart small">
          <span class="muted">{t('reading-list.failed-hint')}</span>
          <button class="quiet" onClick={() => after(send('bookmarks.fetch', { which: 'failed' }))}>
            {t('reading-list.retry-failed')}
          </button>
        </p>
      </RankedList>
      {justRead && (
        <p class="banner fetching just-read" role="status">
          <span>{t('reading-list.just-read', { title: justRead.title || justRead.url })}</span>
          <button class="quiet" onClick={() => setRead(justRead, false)}>
            {t('common.undo')}
          </button>
        </p>
      )}
    </>
  );
}
