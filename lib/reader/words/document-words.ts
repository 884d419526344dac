import { signal } from '@preact/signals';
import type { Measurement } from '../../analysis/measure';
import type { Problem } from '../../analysis/problem';
import { causeOf, send } from '../../platform/send';
import type { PdfText } from '../../sources/pdf/contract';
import { Count } from './count';
import type { ListedWord } from './tally';

export interface Pacing {
  pageCount: number;
  /** The page on the screen, which is analysed ahead of its turn. */
  currentPage(): number;
  /** Resolves when the viewer has nothing more urgent to do. */
  calm(): Promise<void>;
  closed: AbortSignal;
}

export interface WordLists {
  /** The pages that the lists cover so far. */
  pages: ReadonlySet<number>;
  /** Those that have no running text, or are too damaged to read. */
  blankPages: ReadonlySet<number>;
  /** In all the languages being learned, each with its most frequent first. */
  words: ListedWord[];
  /** Absent until every page has been read. */
  outcome?: { language: string; nwd: number; runningWords: number } | { problem: Problem };
}

/** Listing takes time in proportion to the vocabulary, so a long analysis does it ever more seldom. */
const LISTING_INTERVAL_MS = 1000;

/** Analyses the whole document in the background, a page at a time, and keeps its word lists up to date. */
export class DocumentWords {
  readonly lists = signal<WordLists>({ pages: new Set(), blankPages: new Set(), words: [] });
  readonly pagesRead = signal(0);
  #count = new Count();
  #finished: Promise<void>;
  #listings = 0;

  constructor(
    private readonly text: PdfText,
    private readonly pacing: Pacing,
    private readonly declaredLanguage: () => string | undefined,
  ) {
    this.#finished = this.#run(this.#count);
  }

  /** Waits for the last page. */
  async measurement(): Promise<Measurement> {
    while (!this.#count.measurement) await this.#finished;
    return this.#count.measurement;
  }

  /** Reads the document again. */
  restart(): void {
    this.#finished = this.#run((this.#count = new Count()));
  }

  /** Asks again which words the user knows. Only a correction or a change of languages has the text read again. */
  async refresh(): Promise<void> {
    const count = this.#count;
    const listing = ++this.#listings;
    const { measurement } = count;
    const lists: WordLists = { pages: new Set(count.pages), blankPages: count.blankPages, words: [] };
    if (measurement && 'problem' in measurement) lists.outcome = measurement;
    for (const [language, tally] of count.tallies) {
      const profile = tally.profile();
      const unknown = await send('reader.unknown', { language, lemmas: profile.lemmas });
      if (count !== this.#count) return;
      const basis = unknown && unknown.corrections;
      if (count.bases.has(language) && count.bases.get(language) !== basis) return this.restart();
      count.bases.set(language, basis);
      const { nwd, words } = tally.list(profile, unknown?.words ?? []);
      lists.words = lists.words.concat(words);
      if (measurement && language === count.extent.dominant) {
        lists.outcome ??= { language, nwd, runningWords: profile.runningWords };
      }
    }
    if (listing === this.#listings) this.lists.value = lists;
  }

  async #run(count: Count): Promise<void> {
    const { pageCount, currentPage, calm, closed } = this.pacing;
    let next = 1;
    const startedAt = performance.now();
    let listedAt = 0;
    try {
      while (count.pages.size < pageCount && !count.extent.isTooLong) {
        await calm();
        closed.throwIfAborted();
        if (count !== this.#count) return;
        while (count.pages.has(next)) next++;
        const page = count.pages.has(currentPage()) ? next : currentPage();
        const passages = await this.text.passagesOf(page).catch(() => []);
        // pdf.js's worker reads the next page while the background analyses this one.
        if (page > 1 && page < pageCount) this.text.passagesOf(page + 1).catch(() => undefined);
        await count.add(
          page,
          passages.map(({ text }) => text),
          this.declaredLanguage(),
        );
        this.pagesRead.value = count.pages.size;
        const interval = Math.max(LISTING_INTERVAL_MS, (listedAt - startedAt) / 4);
        if (page !== currentPage() && performance.now() - listedAt < interval) continue;
        await this.refresh();
        listedAt = performance.now();
      }
      count.measurement = count.measure();
      await this.refresh();
    } catch (error) {
      count.measurement = { problem: { kind: 'unreadable', cause: causeOf(error) } };
      this.lists.value = { ...this.lists.value, outcome: count.measurement };
    }
  }
}
