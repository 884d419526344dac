/**
 * An imported dictionary is stored as a few thousand rows of JSON, by the hash of the headword. A look-up reads one
 * row, and importing or removing 200,000 entries takes moments, where a row for each would take minutes.
 */
import { hash } from '../../language/table';
import type { Article, Definition } from './article';

const BUCKET_LENGTH = 16_000;
const ARTICLE_OVERHEAD = 40;

const keyOf = (word: string): string => word.normalize().replaceAll('’', "'").trim().toLowerCase();

export const bucketOf = (word: string, bucketCount: number): number => hash(keyOf(word)) % bucketCount;

export function fillBuckets(articles: Article[]): Article[][] {
  const length = articles.reduce((sum, { body }) => sum + body.length + ARTICLE_OVERHEAD, 0);
  const buckets = Array.from({ length: Math.ceil(length / BUCKET_LENGTH) }, (): Article[] => []);
  for (const article of articles) buckets[bucketOf(article.headword, buckets.length)]!.push(article);
  return buckets;
}

/** The definitions of the first of `words` that has any. A cross-reference is followed once. */
export async function findDefinitions(
  words: string[],
  bucketFor: (word: string) => Promise<string | undefined>,
): Promise<Article[]> {
  async function under(word: string): Promise<Article[]> {
    const articles = JSON.parse((await bucketFor(word)) ?? '[]') as Article[];
    const found = articles.filter(({ headword }) => keyOf(headword) === keyOf(word));
    // `Essen` before `essen`, for someone who met `Essen`.
    return found.sort((a, b) => Number(b.headword === word) - Number(a.headword === word));
  }
  const defines = ({ kind }: Definition): boolean => kind !== 'see';
  for (const word of new Set(words)) {
    const articles = await under(word);
    const referred = articles.some(defines) ? [] : [...new Set(articles.map(({ body }) => body))];
    const found = [...articles, ...(await Promise.all(referred.map(under))).flat()].filter(defines);
    if (found[0]) return found;
  }
  return [];
}
