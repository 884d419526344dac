/** Whole texts: the open tab and the bookmarks. */
import * as v from 'valibot';
import type { Density } from '../../analysis/density';
import type { Problem } from '../../analysis/problem';
import { languageCode, lemma, message, nothing } from './define';

export interface TextDensity extends Density {
  language: string;
  target: number;
}

export type TabReading = (TextDensity & { skippedTokens: number }) | { problem: Problem };

export interface Bookmark {
  url: string;
  title: string;
}

export type RankedBookmark = Bookmark & Omit<TextDensity, 'newWords'> & { topWords: string[] };

export interface ReadingList {
  within: RankedBookmark[];
  harder: RankedBookmark[];
  failed: (Bookmark & { problem: Problem })[];
  /** How many bookmarks have been neither measured nor tried. */
  unmeasured: number;
  fetching: { done: number; total: number } | null;
}

const profileSchema = v.object({
  language: languageCode,
  runningWords: v.number(),
  lemmas: v.array(lemma),
  counts: v.array(v.number()),
});

export const textMessages = {
  'tab.measure': message('extension', v.object({ tabId: v.number() })).replies<TabReading>(),
  'profile.density': message('extension', profileSchema).replies<TabReading>(),
  'bookmarks.rank': message('extension', nothing).replies<ReadingList>(),
  /** Starts fetching the bookmarks that have no profile. `bookmarks.rank` reports the progress. */
  'bookmarks.fetch': message('extension', nothing).replies(),
  'bookmarks.stopFetching': message('extension', nothing).replies(),
};
