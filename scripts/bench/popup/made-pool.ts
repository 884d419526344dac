/** A browser profile with any number of measured bookmarks, as fetching them would have left it. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { type PackedProfile, TermList } from '../../../lib/analysis/term-list';
import type { Lexicon } from '../../../lib/language/contract';
import { inBuckets, takeChangedPages } from '../../../lib/store/texts';
import { serve } from '../../browser/serve';
import { seeded } from '../../eval/statistics';

/** Beyond this many, texts repeat. The vocabulary has all but stopped growing by then. */
const DIFFERENT_TEXTS = 10_000;
const TEXTS_PER_FOLDER = 500;
const MEAN_WORDS = 800;

export const urlOf = (n: number): string =>
  `https://www.site-${n % 300}.example/news/2026/an-article-about-something-${n}`;

/** Articles whose words are drawn from the whole lexicon by Zipf's law, some with more rare words than others. */
function madeProfiles(count: number, language: string, lexicon: Lexicon, list: TermList): PackedProfile[] {
  const lemmas = [...lexicon.lemmas()];
  const random = seeded(count);
  return Array.from({ length: count }, () => {
    const [runningWords, ease] = [Math.round(MEAN_WORDS * (0.4 + 1.2 * random())), 0.16 + 0.14 * random()];
    const counts = new Map<string, number>();
    for (let word = 0; word < runningWords; word++) {
      const lemma = lemmas[Math.floor((1 - random() * (1 - lemmas.length ** -ease)) ** (-1 / ease)) - 1]!;
      counts.set(lemma, (counts.get(lemma) ?? 0) + 1);
    }
    return list.pack({ language, runningWords, lemmas: [...counts.keys()], counts: [...counts.values()] });
  });
}

/** Chromium reads this file when it starts. Its API would take minutes to add as many. */
export function writeBookmarks(profile: string, count: number): void {
  let id = 0;
  const folder = (name: string, children: object[]): object => ({ type: 'folder', id: String(++id), name, children });
  const links = Array.from({ length: count }, (_, n) => ({
    type: 'url',
    id: String(++id),
    name: `An article about something, number ${n}`,
    url: urlOf(n),
  }));
  const folders = Array.from({ length: Math.ceil(count / TEXTS_PER_FOLDER) }, (_, n) =>
    folder(`Folder ${n}`, links.slice(n * TEXTS_PER_FOLDER, (n + 1) * TEXTS_PER_FOLDER)),
  );
  const roots = { bookmark_bar: folder('Bar', []), other: folder('Other', folders), synced: folder('Mobile', []) };
  mkdirSync(join(profile, 'Default'), { recursive: true });
  writeFileSync(join(profile, 'Default/Bookmarks'), JSON.stringify({ version: 1, roots }));
}

/** Fills the database behind the worker's back, so stop the worker afterwards. Resolves to the number of terms. */
export async function storeTexts(ownPage: Page, count: number, language: string, lexicon: Lexicon): Promise<number> {
  const list = new TermList();
  const profiles = madeProfiles(Math.min(count, DIFFERENT_TEXTS), language, lexicon, list);
  const buckets = inBuckets(
    Array.from({ length: count }, (_, n) => ({ url: urlOf(n), ...profiles[n % profiles.length]! })),
  );
  const body = JSON.stringify({
    termPages: takeChangedPages(language, list),
    counts: profiles.map(({ counts }) => Buffer.from(counts.buffer).toString('base64')),
    buckets: buckets.map(({ bucket, texts }) => ({
      bucket,
      texts: texts.map((text) => ({ ...text, counts: Number(/\d+$/.exec(text.url)![0]) % profiles.length })),
    })),
  });
  const server = await serve((_, response) => response.end(body));
  await ownPage.evaluate(async (origin) => {
    const { termPages, counts, buckets } = await (await fetch(origin)).json();
    const opening = indexedDB.open('wordlight');
    await new Promise((opened) => (opening.onsuccess = opened));
    const transaction = opening.result.transaction(['termPages', 'textBuckets'], 'readwrite');
    for (const page of termPages) transaction.objectStore('termPages').put(page);
    for (const bucket of buckets) {
      for (const text of bucket.texts) text.counts = new Uint16Array(Uint8Array.fromBase64(counts[text.counts]).buffer);
      transaction.objectStore('textBuckets').put(bucket);
    }
    await new Promise((stored) => (transaction.oncomplete = stored));
    opening.result.close();
  }, server.origin);
  server.close();
  return list.terms.length;
}
