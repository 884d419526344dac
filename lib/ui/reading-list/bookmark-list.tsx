import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { LanguageChoice } from '../../platform/messages/settings';
import type { ListedText } from '../../platform/messages/texts';
import { send } from '../../platform/send';
import { useReply } from '../kit/use-reply';
import { counted } from '../wording';
import { FetchProgress } from './fetch-progress';
import { Filters } from './filters';
import { FolderPicker } from './folder-picker';
import { RankedList } from './ranked-list';
import type { Bookmarks } from './use-bookmarks';

const EMPTY = {
  noBookmarks: 'Bookmark a few articles or PDFs, and they are ranked here by how well they fit your target.',
  filtered: 'No text matches.',
  allRead: 'Nothing is left unread.',
};

/** The reading list with its controls, as both the popup and the dashboard show it. */
export function BookmarkList({ bookmarks, languages }: { bookmarks: Bookmarks; languages: LanguageChoice[] }): VNode {
  const { value: list, error, query, after } = bookmarks;
  const [picking, setPicking] = useState(false);
  const [justRead, setJustRead] = useState<ListedText>();
  const folders = useReply(async () => list && send('bookmarks.folders', {}), [list?.bookmarks, list?.unmeasured]);
  if (!list) return <p class="error">{error}</p>;

  function setRead(text: ListedText, read: boolean): void {
    const saved = send('bookmarks.setRead', { url: text.url, read });
    void after(saved.then(() => setJustRead(read && !query.show ? text : undefined)));
  }

  function measure(picked: string[]): void {
    void after(send('bookmarks.fetch', { which: 'unmeasured', folders: picked })).then(() => setPicking(false));
  }

  const hasTexts = list.bookmarks > list.unmeasured;
  const isFiltered = query.search || query.folder || query.language || query.show;
  const isEmpty = list.withinCount + list.harderCount + list.failedCount === 0;
  return (
    <>
      {hasTexts && (
        <Filters query={query} folders={folders.value ?? []} languages={languages} onChange={bookmarks.filter} />
      )}
      {error && <p class="error">{error}</p>}
      {list.fetching ? (
        <FetchProgress {...list.fetching}>
          <button class="quiet" onClick={() => after(send('bookmarks.stopFetching', {}))}>
            Stop
          </button>
        </FetchProgress>
      ) : picking && folders.value ? (
        <FolderPicker folders={folders.value} onPicked={measure} onCancel={() => setPicking(false)} />
      ) : (
        list.unmeasured > 0 && (
          <p class="fetching">
            <span class="muted">{counted(list.unmeasured, 'bookmark')} not measured yet</span>
            <button class={hasTexts ? 'quiet' : 'primary'} onClick={() => setPicking(true)}>
              Choose folders
            </button>
          </p>
        )
      )}
      {justRead && (
        <p class="fetching" role="status">
          <span class="muted">Marked as read: {justRead.title || justRead.url}</span>
          <button class="quiet" onClick={() => setRead(justRead, false)}>
            Undo
          </button>
        </p>
      )}
      {list.bookmarks === 0 && <p class="muted">{EMPTY.noBookmarks}</p>}
      {hasTexts && isEmpty && <p class="muted">{isFiltered ? EMPTY.filtered : EMPTY.allRead}</p>}
      <RankedList list={list} tick={{ kind: 'read', set: setRead }} onMore={bookmarks.showMore}>
        <p class="fetching">
          <span class="muted">Each is measured when you next open it.</span>
          <button class="quiet" onClick={() => after(send('bookmarks.fetch', { which: 'failed' }))}>
            Try again now
          </button>
        </p>
      </RankedList>
    </>
  );
}
