/**
 * What has been measured of each saved text. Texts are stored in buckets and their terms in pages, because a cold worker
 * reads a few hundred large rows many times faster than 10,000 small ones. What has been read stays in memory.
 */
import PQueue from 'p-queue';
import type { Measurement } from '../analysis/measure';
import type { Problem } from '../analysis/problem';
import { type PackedProfile, TermList } from '../analysis/term-list';
import { hash } from '../language/table';
import { database } from './database';

/** Where a page's main text stops. */
export interface Ending {
  frameId: number;
  words: string | undefined;
}

/** Present when the text was measured in a tab, and not fetched. */
export interface Visit {
  at: number;
  /** Of the extension, and so of the analyser. */
  version: string;
  /** Nothing for a PDF. */
  ending: Ending | undefined;
}

export type SavedText = { url: string; visit?: Visit } & (PackedProfile | { problem: Problem });

interface TextBucket {
  bucket: number;
  texts: SavedText[];
}

interface TermPage {
  language: string;
  page: number;
  /** One a line. */
  terms: string;
}

const BUCKETS = 128;
const TERMS_PER_PAGE = 4096;
/** A fetched copy with less than this share of the words seen in a tab is taken for a teaser. */
const WHOLE_TEXT = 0.5;

const textBuckets = database.table<TextBucket, number>('textBuckets');
const termPages = database.table<TermPage, [language: string, page: number]>('termPages');

let texts: Promise<Map<string, SavedText>> | undefined;
const termLists = new Map<string, Promise<TermList>>();
const turns = new PQueue({ concurrency: 1 });

function bucketOf(url: string): number {
  return hash(url) % BUCKETS;
}

export function inBuckets(all: Iterable<SavedText>): TextBucket[] {
  const buckets = Array.from({ length: BUCKETS }, (_, bucket): TextBucket => ({ bucket, texts: [] }));
  for (const text of all) buckets[bucketOf(text.url)]!.texts.push(text);
  return buckets;
}

export function takeChangedPages(language: string, { terms, changed }: TermList): TermPage[] {
  const pages = new Set([...changed].map((place) => Math.floor(place / TERMS_PER_PAGE)));
  changed.clear();
  return [...pages].map((page) => ({
    language,
    page,
    terms: terms.slice(page * TERMS_PER_PAGE, (page + 1) * TERMS_PER_PAGE).join('\n'),
  }));
}

/** The next use reads the database again. Call it after changing these tables in any other way. */
export function forgetTexts(): void {
  texts = undefined;
  termLists.clear();
}

/** One job at a time, so that counts and terms always belong together. After a failure only the disk is trusted. */
function inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
  return turns.add(() => job().catch((error) => (forgetTexts(), Promise.reject(error))));
}

function allTexts(): Promise<Map<string, SavedText>> {
  return (texts ??= textBuckets
    .toArray()
    .then((buckets) => new Map(buckets.flatMap((bucket) => bucket.texts).map((text) => [text.url, text]))));
}

function termListOf(language: string): Promise<TermList> {
  if (!termLists.has(language)) {
    const pages = termPages.where('[language+page]').between([language, 0], [language, Infinity]).toArray();
    termLists.set(
      language,
      pages.then((rows) => new TermList(rows.flatMap(({ terms }) => terms.split('\n')))),
    );
  }
  return termLists.get(language)!;
}

export async function pooledLanguages(): Promise<string[]> {
  return [...new Set((await termPages.toCollection().primaryKeys()).map(([language]) => language))];
}

export interface Pool {
  texts: Map<string, SavedText>;
  termLists: Map<string, TermList>;
}

/** Every text, with the terms of these languages. Later saves show in it. */
export function loadPool(languages: string[]): Promise<Pool> {
  return inTurn(async () => {
    const [loaded, lists] = await Promise.all([allTexts(), Promise.all(languages.map(termListOf))]);
    return { texts: loaded, termLists: new Map(lists.map((list, at) => [languages[at]!, list])) };
  });
}

export async function loadText(url: string): Promise<SavedText | undefined> {
  return (await textBuckets.get(bucketOf(url)))?.texts.find((text) => text.url === url);
}

/** A failure never replaces a profile, nor a teaser the whole text: it may have been seen behind a login. */
function outweighs(earlier: SavedText | undefined, measurement: Measurement, visit: Visit | undefined): boolean {
  if (!earlier || 'problem' in earlier) return false;
  if ('problem' in measurement) return true;
  return Boolean(earlier.visit && !visit) && measurement.profile.runningWords < WHOLE_TEXT * earlier.runningWords;
}

async function write(buckets: TextBucket[], pages: TermPage[]): Promise<void> {
  await database.transaction('rw', textBuckets, termPages, () =>
    Promise.all([textBuckets.bulkPut(buckets), termPages.bulkPut(pages)]),
  );
}

export function saveText(url: string, measurement: Measurement, visit?: Visit): Promise<void> {
  return inTurn(async () => {
    const bucket = bucketOf(url);
    const neighbours = (await textBuckets.get(bucket))?.texts ?? [];
    const earlier = neighbours.find((text) => text.url === url);
    if (outweighs(earlier, measurement, visit)) return;
    let text: SavedText;
    let pages: TermPage[] = [];
    if ('problem' in measurement) text = { url, problem: measurement.problem };
    else {
      const { language } = measurement.profile;
      const list = await termListOf(language);
      text = { url, visit, ...list.pack(measurement.profile) };
      pages = takeChangedPages(language, list);
    }
    await write([{ bucket, texts: [...neighbours.filter((other) => other !== earlier), text] }], pages);
    (await texts)?.set(url, text);
  });
}

/** Removes every other text, with the terms that only those used. */
export function keepOnlyTexts(urls: Pick<Set<string>, 'has'>): Promise<void> {
  return inTurn(async () => {
    const all = await allTexts();
    const gone = [...all.values()].filter(({ url }) => !urls.has(url));
    if (gone.length === 0) return;
    for (const { url } of gone) all.delete(url);
    const touched = new Set(gone.map(({ url }) => bucketOf(url)));
    const profiles = (among: SavedText[]): PackedProfile[] => among.filter((text) => 'counts' in text);
    const pages: TermPage[] = [];
    for (const language of new Set(profiles(gone).map((profile) => profile.language))) {
      const list = await termListOf(language);
      list.keepOnly(profiles([...all.values()]).filter((profile) => profile.language === language));
      pages.push(...takeChangedPages(language, list));
    }
    await write(
      inBuckets(all.values()).filter(({ bucket }) => touched.has(bucket)),
      pages,
    );
  });
}
