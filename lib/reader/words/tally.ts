import { densityOf } from '../../analysis/density';
import type { TextProfile } from '../../analysis/profile';
import type { PartOfSpeech } from '../../language/contract';
import type { Mark } from '../../learner/status';
import type { PageProfile, UnknownLemmas } from '../../platform/messages/reader';

/** An unknown word of the document. */
export interface ListedWord {
  language: string;
  lemma: string;
  pos: PartOfSpeech;
  rank: number | null;
  mark: Mark;
  count: number;
  /** How often it occurs on each page that has it. */
  pages: ReadonlyMap<number, number>;
}

interface Counted {
  count: number;
  pages: Map<number, number>;
  /** By how many pages use it so. */
  partsOfSpeech: Partial<Record<PartOfSpeech, number>>;
}

/** A document's lemmas in one language, added up as its pages are analysed in any order. */
export class Tally {
  #runningWords = 0;
  readonly #lemmas = new Map<string, Counted>();

  constructor(readonly language: string) {}

  add(page: number, { runningWords, lemmas, counts, partsOfSpeech }: PageProfile): void {
    this.#runningWords += runningWords;
    lemmas.forEach((lemma, index) => {
      const counted: Counted = this.#lemmas.get(lemma) ?? { count: 0, pages: new Map(), partsOfSpeech: {} };
      this.#lemmas.set(lemma, counted);
      counted.count += counts[index]!;
      counted.pages.set(page, counts[index]!);
      const pos = partsOfSpeech[index]!;
      counted.partsOfSpeech[pos] = (counted.partsOfSpeech[pos] ?? 0) + 1;
    });
  }

  profile(): TextProfile {
    return {
      language: this.language,
      runningWords: this.#runningWords,
      lemmas: [...this.#lemmas.keys()],
      counts: [...this.#lemmas.values()].map(({ count }) => count),
    };
  }

  /** The density, and the unknown words with the most frequent first. */
  list(profile: TextProfile, unknown: UnknownLemmas['words']): { nwd: number; words: ListedWord[] } {
    const verdicts = new Map(unknown.map(([lemma, mark, rank]) => [lemma, { mark, rank }]));
    const { nwd, newWords } = densityOf(profile, { mark: (lemma) => verdicts.get(lemma)?.mark ?? 'none' });
    const words = newWords.map(({ lemma, count }) => {
      const { pages, partsOfSpeech } = this.#lemmas.get(lemma)!;
      const [pos] = Object.entries(partsOfSpeech).reduce((best, next) => (next[1] > best[1] ? next : best));
      return { language: this.language, lemma, pos: pos as PartOfSpeech, count, pages, ...verdicts.get(lemma)! };
    });
    return { nwd, words };
  }
}

/** The page of a word's nth occurrence in the document (from 0), and which occurrence on that page it is. */
export function locate({ pages }: Pick<ListedWord, 'pages'>, nth: number): { page: number; index: number } | undefined {
  let index = nth;
  for (const [page, count] of [...pages].sort(([a], [b]) => a - b)) {
    if (index < count) return { page, index };
    index -= count;
  }
}

/** How many of a word's occurrences come before a page. */
export function countBefore({ pages }: Pick<ListedWord, 'pages'>, page: number): number {
  return [...pages].reduce((sum, [other, count]) => sum + (other < page ? count : 0), 0);
}
