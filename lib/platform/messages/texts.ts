/** Whole texts: the open tab, the bookmarks, and the articles that a page links to. */
import * as v from 'valibot';
import type { BandCoverage } from '../../analysis/coverage';
import type { Density } from '../../analysis/density';
import type { Problem } from '../../analysis/problem';
import type { Ranking } from '../../analysis/ranking';
import { languageCode, list, message, nothing, text } from './define';

export interface TextDensity extends Density {
  language: string;
  target: number;
}

export interface TextReading extends TextDensity {
  skippedTokens: number;
  coverage: BandCoverage[];
  /** Learning this many of the first `newWords` brings the text within the target. */
  wordsToTarget: number;
  /** The frame that holds the text. Nothing for a PDF in the reader. */
  frameId?: number;
}

export type TabReading = TextReading | { problem: Problem };

export interface Link {
  url: string;
  title: string;
}

/** `ticked` means read for a bookmark, and bookmarked for a page's link. */
export type ListedText = Link & { ticked: boolean };
export type RankedText = ListedText & Omit<TextDensity, 'newWords'> & { topWords: string[] };
export type FailedText = ListedText & { problem: Problem };

export interface Progress {
  done: number;
  total: number;
}

export interface RankedTexts extends Ranking<RankedText> {
  failed: FailedText[];
  failedCount: number;
  fetching: Progress | null;
}

/** How many of one language's texts lie in each step of density, as `spreadOf` counts them. */
export interface Spread {
  language: string;
  target: number;
  step: number;
  counts: number[];
}

export interface ReadingList extends RankedTexts {
  /** Whatever the query: how many bookmarks there are, and how many could be fetched and have not been tried. */
  bookmarks: number;
  unmeasured: number;
  spreads: Spread[];
  /** The rows were chosen by the model as it last was. Ask again without `hurried`. */
  provisional: boolean;
}

export interface Folder {
  id: string;
  title: string;
  /** A folder's subfolders follow it in the list, each deeper than it. */
  depth: number;
  /** Of the bookmarks directly in it. */
  unmeasured: number;
}

export interface RankedLinks extends RankedTexts {
  /** Links that were not fetched because they lead to other sites. */
  elsewhere: number;
}

const querySchema = v.object({
  search: v.optional(text(1000)),
  /** With its subfolders. */
  folder: v.optional(text(64)),
  /** Unread unless it says otherwise. */
  show: v.optional(v.picklist(['unread', 'read', 'all'])),
  language: v.optional(languageCode),
  /** Accepts a provisional list where the exact one would take longer. */
  hurried: v.optional(v.boolean()),
  /** The most rows wanted in each part of the list. */
  limit: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
});
export type ListQuery = v.InferOutput<typeof querySchema>;

const fetchSchema = v.object({
  /** `tried` is a refresh: those that were measured and those that failed, and none that the user never picked. */
  which: v.picklist(['unmeasured', 'failed', 'tried']),
  /** Only the bookmarks directly in these. Every folder when it is left out. */
  folders: v.optional(list(text(64), 100_000)),
});
export type FetchRequest = v.InferOutput<typeof fetchSchema>;

const ofTab = v.object({ tabId: v.number() });

export const textMessages = {
  'tab.measure': message('extension', ofTab).replies<TabReading>(),
  /** The reader in the sender's own tab has counted its document. */
  'tab.counted': message('extension', nothing).replies(),
  /** The sender's own tab has been scrolled to the end of its text. */
  'tab.finished': message('anyone', nothing).replies(),
  'bookmarks.rank': message('extension', querySchema).replies<ReadingList>(),
  'bookmarks.folders': message('extension', nothing).replies<Folder[]>(),
  'bookmarks.setRead': message('extension', v.object({ url: v.string(), read: v.boolean() })).replies(),
  /** `bookmarks.rank` reports the progress. */
  'bookmarks.fetch': message('extension', fetchSchema).replies(),
  'bookmarks.stopFetching': message('extension', nothing).replies(),
  /** Starts fetching the articles that the tab's page links to. */
  'links.fetch': message('extension', ofTab).replies(),
  /** Null unless this page's links were the last to be fetched. */
  'links.rank': message('extension', ofTab).replies<RankedLinks | null>(),
  'links.bookmark': message('extension', v.object({ url: v.string(), bookmarked: v.boolean() })).replies(),
};
