/** The reading list. Every request judges the pool's terms and sums its counts afresh, so it is never out of date. */
import { flagUnknown, nwdOf } from '../../analysis/density';
import { rankTexts } from '../../analysis/ranking';
import { spreadOf } from '../../analysis/spread';
import type { PackedProfile } from '../../analysis/term-list';
import { withSubfolders } from '../../platform/folders';
import type { FailedText, Folder, ListedText, ListQuery, RankedText, ReadingList } from '../../platform/messages/texts';
import { loadReadUrls } from '../../store/read-marks';
import { loadPool, pooledLanguages } from '../../store/texts';
import { type Bookmark, loadShelf, type Shelf } from '../bookmarks';
import { fetchProgress } from './fetch-bookmarks';
import { goalIn, rowOf } from './readings';
import { isFetchable } from './text-url';
import { unmeasuredTest } from './unmeasured';

const DEFAULT_LIMIT = 20;

interface Candidate {
  key: string;
  profile: PackedProfile;
  nwd: number;
  target: number;
}

const fold = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
const searchable = new WeakMap<Bookmark, string>();

function filterOf({ search = '', folder }: ListQuery, shelf: Shelf): (bookmark: Bookmark) => boolean {
  const at = shelf.folders.findIndex(({ id }) => id === folder);
  const folders = folder && new Set(withSubfolders(shelf.folders, at).map(({ id }) => id));
  const words = fold(search).split(/\s+/).filter(Boolean);
  return (bookmark) => {
    if (folders && !bookmark.folders.some((id) => folders.has(id))) return false;
    if (words.length === 0) return true;
    if (!searchable.has(bookmark)) searchable.set(bookmark, fold(`${bookmark.title} ${bookmark.url}`));
    return words.every((word) => searchable.get(bookmark)!.includes(word));
  };
}

export async function rankBookmarks(query: ListQuery): Promise<ReadingList> {
  const { show = 'unread', limit = DEFAULT_LIMIT } = query;
  // The progress comes first, so that a list that says "finished" holds the last text.
  const [fetching, languages] = await Promise.all([fetchProgress(), pooledLanguages()]);
  const [shelf, pool, read, isUnmeasured, goals] = await Promise.all([
    loadShelf(),
    loadPool(languages),
    loadReadUrls(),
    unmeasuredTest(),
    Promise.all(languages.map(goalIn)),
  ]);
  const judged = new Map(
    languages.flatMap((language, at) => {
      const [goal, list] = [goals[at], pool.termLists.get(language)!];
      return goal ? [[language, { ...goal, list, unknown: flagUnknown(list.terms, goal.learner) }] as const] : [];
    }),
  );
  const listed = (key: string): ListedText => {
    const { url, title } = shelf.bookmarks.get(key)!;
    return { url, title, ticked: read.has(key) };
  };

  const matches = filterOf(query, shelf);
  const candidates: Candidate[] = [];
  const failed: FailedText[] = [];
  let [unmeasured, failedCount] = [0, 0];
  for (const [key, bookmark] of shelf.bookmarks) {
    const text = pool.texts.get(key);
    if (!text || isUnmeasured(text)) {
      if (isFetchable(key)) unmeasured++;
      continue;
    }
    if ((show !== 'all' && read.has(key) !== (show === 'read')) || !matches(bookmark)) continue;
    const goal = 'counts' in text && judged.get(text.language);
    if (goal) {
      if (query.language && query.language !== text.language) continue;
      candidates.push({ key, profile: text, nwd: nwdOf(text, goal.unknown), target: goal.target });
    } else if (++failedCount <= limit) {
      const problem = 'problem' in text ? text.problem : ({ kind: 'other-language', language: text.language } as const);
      failed.push({ ...listed(key), problem });
    }
  }

  const ranking = rankTexts(candidates, limit);
  const row = ({ key, profile }: Candidate): RankedText => {
    const goal = judged.get(profile.language)!;
    return rowOf(listed(key), goal.list.unpack(profile), goal);
  };
  const spreads = [...Map.groupBy(candidates, ({ profile }) => profile.language)].map(([language, texts]) => {
    const { target } = texts[0]!;
    return { language, target, ...spreadOf(texts, target) };
  });
  const rows = { within: ranking.within.map(row), harder: ranking.harder.map(row), failed };
  return { ...ranking, ...rows, failedCount, fetching, unmeasured, spreads, bookmarks: shelf.bookmarks.size };
}

export async function listFolders(): Promise<Folder[]> {
  const [{ bookmarks, folders }, { texts }, isUnmeasured] = await Promise.all([
    loadShelf(),
    loadPool([]),
    unmeasuredTest(),
  ]);
  const listed = new Map(folders.map((folder) => [folder.id, { ...folder, unmeasured: 0 }]));
  for (const [key, bookmark] of bookmarks) {
    if (!isUnmeasured(texts.get(key)) || !isFetchable(key)) continue;
    for (const id of new Set(bookmark.folders)) listed.get(id)!.unmeasured++;
  }
  return [...listed.values()];
}
