/** The reading list. Every request sums the pool's counts afresh, so no density is ever stored. */
import { nwdOf } from '../../analysis/density';
import { rankTexts } from '../../analysis/ranking';
import { spreadOf } from '../../analysis/spread';
import type { PackedProfile, TermList } from '../../analysis/term-list';
import { fold } from '../../learner/fold';
import { withSubfolders } from '../../platform/folders';
import type { FailedText, Folder, ListedText, ListQuery, RankedText, ReadingList } from '../../platform/messages/texts';
import { loadReadUrls } from '../../store/read-marks';
import { loadPool, type Pool, pooledLanguages } from '../../store/texts';
import { type Bookmark, loadShelf, type Shelf } from '../bookmarks';
import { fetchProgress } from './fetch-bookmarks';
import { type Goal, goalIn, rowOf } from './readings';
import { isFetchable } from './text-url';
import { unmeasuredTest } from './unmeasured';
import { type Verdicts, verdictsOn } from './verdicts';

const DEFAULT_LIMIT = 20;

interface Candidate {
  key: string;
  profile: PackedProfile;
  nwd: number;
  target: number;
}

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

type Prepared = Goal & Verdicts & { language: string; list: TermList };

async function prepare(language: string, pool: Promise<Pool>, hurried: boolean): Promise<Prepared | undefined> {
  const [goal, { termLists }] = await Promise.all([goalIn(language), pool]);
  const list = termLists.get(language)!;
  return goal && { ...goal, ...(await verdictsOn(language, list.terms, goal.learner, hurried)), language, list };
}

export async function rankBookmarks(query: ListQuery): Promise<ReadingList> {
  const { show = 'unread', limit = DEFAULT_LIMIT } = query;
  const shelved = loadShelf();
  // The progress comes first, so that a list that says "finished" holds the last text.
  const [fetching, languages] = await Promise.all([fetchProgress(), pooledLanguages()]);
  const pooled = loadPool(languages);
  const [shelf, pool, read, isUnmeasured, prepared] = await Promise.all([
    shelved,
    pooled,
    loadReadUrls(),
    unmeasuredTest(),
    Promise.all(languages.map((language) => prepare(language, pooled, query.hurried ?? false))),
  ]);
  const learned = prepared.filter((one) => one !== undefined);
  const judged = new Map(learned.map((one) => [one.language, { ...one, unknown: one.flags() }]));
  const provisional = learned.some((one) => one.provisional);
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
  // Each row's figure is exact, and may put it in another place than provisional verdicts did.
  const { within, harder } = rankTexts([...ranking.within, ...ranking.harder].map(row), limit);
  return {
    ...ranking,
    within,
    harder,
    provisional,
    failed,
    failedCount,
    fetching,
    unmeasured,
    spreads,
    bookmarks: shelf.bookmarks.size,
  };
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
