import type { Article, DictionaryFile } from '../../explain/imported/article';
import { fillBuckets } from '../../explain/imported/buckets';
import { MOST_MEGABYTES, tooLarge } from '../../explain/imported/open';
import { t } from '../../i18n/messages';
import { LONGEST_TITLE } from '../../platform/messages/card';
import { send } from '../../platform/send';

/** About 400 KB, which holds up a card or a click in the background for a few milliseconds at most. */
const BUCKETS_AT_ONCE = 24;
const READING_SHARE = 0.4;

/** Reads the whole file before it stores any, and leaves nothing behind if it fails. Resolves to the headword count. */
export async function importDictionary(
  { title, batches }: DictionaryFile,
  language: string,
  onProgress: (done: number) => void,
  signal: AbortSignal,
): Promise<number> {
  const articles: Article[] = [];
  const headwords = new Set<string>();
  let length = 0;
  for (const batch of batches) {
    for (const article of batch.articles) {
      articles.push(article);
      length += article.body.length;
      if (article.kind !== 'see') headwords.add(article.headword);
    }
    if (length > MOST_MEGABYTES * 1e6) throw tooLarge();
    onProgress(batch.done * READING_SHARE);
    // A timer would fire once a second in a tab that the user has left.
    await scheduler.postTask(() => undefined);
    signal.throwIfAborted();
  }
  if (headwords.size === 0) throw new Error(t('dictionaries.error.no-text', { title }));

  const buckets = fillBuckets(articles);
  const facts = {
    language,
    title: title.slice(0, LONGEST_TITLE),
    entries: headwords.size,
    bucketCount: buckets.length,
  };
  const id = await send('dictionaries.begin', facts);
  try {
    for (let first = 0; first < buckets.length; first += BUCKETS_AT_ONCE) {
      signal.throwIfAborted();
      const texts = buckets.slice(first, first + BUCKETS_AT_ONCE).map((bucket) => JSON.stringify(bucket));
      await send('dictionaries.add', { id, first, buckets: texts });
      onProgress(READING_SHARE + ((1 - READING_SHARE) * first) / buckets.length);
    }
  } catch (error) {
    await send('dictionaries.remove', { id });
    throw error;
  }
  return headwords.size;
}
