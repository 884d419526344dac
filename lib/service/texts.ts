import type { textMessages } from '../platform/messages/texts';
import { saveReadMark } from '../store/read-marks';
import type { Handlers } from './dispatch';
import { fetchBookmarks, stopFetching } from './reading-list/fetch-bookmarks';
import { listFolders, rankBookmarks } from './reading-list/rank-bookmarks';
import { bookmarkLink, fetchLinks, rankLinks } from './reading-list/rank-links';
import { readingOf } from './reading-list/readings';
import { textUrl } from './reading-list/text-url';
import { finishedReading, measureAndKeep, visited } from './reading-list/visits';

export const textHandlers: Handlers<typeof textMessages> = {
  async 'tab.measure'({ tabId }) {
    const measurement = await measureAndKeep(tabId);
    return { ...(await readingOf(measurement)), frameId: measurement.ending?.frameId };
  },
  'tab.counted': (_, { tab }) => visited(tab!.id!),
  'tab.finished': (_, sender) => finishedReading(sender),
  'bookmarks.rank': rankBookmarks,
  'bookmarks.folders': listFolders,
  'bookmarks.setRead': ({ url, read }) => saveReadMark(textUrl(url), read),
  'bookmarks.fetch': fetchBookmarks,
  'bookmarks.stopFetching': stopFetching,
  'links.fetch': ({ tabId }) => fetchLinks(tabId),
  'links.rank': ({ tabId }) => rankLinks(tabId),
  'links.bookmark': ({ url, bookmarked }) => bookmarkLink(url, bookmarked),
};
