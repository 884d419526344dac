import { useEffect, useRef, useState } from 'preact/hooks';
import type { ListQuery, ReadingList } from '../../platform/messages/texts';
import { send } from '../../platform/send';
import { type RankingReply, useRanking } from './use-ranking';

export interface Bookmarks extends RankingReply<ReadingList> {
  query: ListQuery;
  filter(changes: ListQuery): void;
  showMore(): void;
}

/** The reading list, `rows` at first. `first` is that first request, if it was sent before anything was drawn. */
export function useBookmarks(rows: number, first?: Promise<ReadingList>): Bookmarks {
  const [query, setQuery] = useState<ListQuery>({ limit: rows });
  const sent = useRef(first);
  const ranking = useRanking(() => {
    const reply = sent.current ?? send('bookmarks.rank', query);
    sent.current = undefined;
    return reply;
  }, [query]);
  useEffect(() => void (ranking.value?.provisional && ranking.reload()), [ranking.value]);
  return {
    ...ranking,
    query,
    filter: (changes) => setQuery({ ...query, ...changes, limit: rows }),
    showMore: () => setQuery({ ...query, limit: query.limit! + 50 }),
  };
}
