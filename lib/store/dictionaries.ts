/** The dictionaries that the user has imported, in the form that explain/imported/buckets.ts describes. */
import type { Article } from '../explain/imported/article';
import { bucketOf, findDefinitions } from '../explain/imported/buckets';
import { t } from '../i18n/messages';
import { database } from './database';

export interface DictionaryFacts {
  language: string;
  title: string;
  entries: number;
  bucketCount: number;
}

export interface DictionaryRow extends DictionaryFacts {
  id: number;
  /** The lowest is shown first. */
  place: number;
  /** When its import last made progress. Absent once it is whole, and only then is it used. */
  importingAt?: number;
}

export interface ImportedEntry {
  title: string;
  articles: Article[];
}

/** An import that has stood still this long has lost its tab. */
const ABANDONED_MS = 60_000;
const MOST_ARTICLES = 20;

const dictionaries = database.table<DictionaryRow, number, Omit<DictionaryRow, 'id'>>('dictionaries');
const buckets = database.table<{ dictionary: number; bucket: number; articles: string }, number[]>('dictionaryBuckets');

const inOrder = (rows: DictionaryRow[]): DictionaryRow[] =>
  rows.filter(({ importingAt }) => !importingAt).sort((a, b) => a.place - b.place);

/** Also clears away what abandoned imports left. */
export async function listDictionaries(): Promise<DictionaryRow[]> {
  const rows = await dictionaries.toArray();
  for (const { id, importingAt = Infinity } of rows)
    if (importingAt < Date.now() - ABANDONED_MS) await removeDictionary(id);
  return inOrder(rows);
}

export function beginImport(facts: DictionaryFacts): Promise<number> {
  return dictionaries.add({ ...facts, place: Date.now(), importingAt: Date.now() });
}

/** With the last bucket the dictionary is whole, and takes the place of an earlier one of the same title. */
export async function addBuckets(id: number, first: number, texts: string[]): Promise<void> {
  const row = await dictionaries.get(id);
  if (!row?.importingAt) throw new Error(t('dictionaries.error.interrupted'));
  // Apart from the list of dictionaries, which every card reads and so must not wait for.
  await buckets.bulkPut(texts.map((articles, at) => ({ dictionary: id, bucket: first + at, articles })));
  if (first + texts.length < row.bucketCount) return void (await dictionaries.update(id, { importingAt: Date.now() }));
  const earlier = inOrder(await dictionaries.where({ language: row.language }).toArray()).find(
    ({ title }) => title === row.title,
  );
  await dictionaries.update(id, { importingAt: undefined, place: earlier?.place ?? row.place });
  if (earlier) await removeDictionary(earlier.id);
}

export async function removeDictionary(id: number): Promise<void> {
  // Should the browser stop halfway, the rest is cleared as an abandoned import.
  await dictionaries.update(id, { importingAt: 1 });
  await buckets.where('[dictionary+bucket]').between([id, 0], [id, Infinity]).delete();
  await dictionaries.delete(id);
}

export async function orderDictionaries(ids: number[]): Promise<void> {
  await dictionaries.bulkUpdate(ids.map((key, place) => ({ key, changes: { place } })));
}

/** What each dictionary says under the first of `words` that it has. */
export async function lookUpImported(language: string, words: string[]): Promise<ImportedEntry[]> {
  const entries = inOrder(await dictionaries.where({ language }).toArray()).map(async ({ id, title, bucketCount }) => {
    const articles = await findDefinitions(
      words,
      async (word) => (await buckets.get([id, bucketOf(word, bucketCount)]))?.articles,
    );
    return { title, articles: articles.slice(0, MOST_ARTICLES) };
  });
  return (await Promise.all(entries)).filter(({ articles }) => articles[0]);
}
