import { densityOf } from '../../analysis/density';
import type { TextProfile } from '../../analysis/profile';
import type { PartOfSpeech } from '../../language/contract';
import type { Mark } from '../../learner/status';
import { lemmaOfTerm } from '../../learner/term';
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
    const marks = new Map(unknown.map(([term, mark]) => [term, mark]));
    const { nwd, newWords } = densityOf(profile, { mark: (term) => marks.get(term) ?? 'none' });
    // An irregular form is counted and judged apart from its lemma, and listed with it.
    const termsOf = new Map<string, typeof unknown>();
    for (const verdict of unknown) {
      const lemma = lemmaOfTerm(verdict[0]);
      termsOf.set(lemma, [...(termsOf.get(lemma) ?? []), verdict]);
    }
    const words = newWords.map(({ lemma, count }) => {
      const terms = termsOf.get(lemma)!;
      const [term, mark, rank] = terms[0]!;
      const pages = new Map<number, number>();
      for (const [form] of terms) {
        this.#lemmas.get(form)!.pages.forEach((times, page) => pages.set(page, (pages.get(page) ?? 0) + times));
      }
      const [pos] = Object.entries(this.#lemmas.get(term)!.partsOfSpeech).sort((a, b) => b[1] - a[1])[0]!;
      return { language: this.language, lemma, pos: pos as PartOfSpeech, count, pages, mark, rank };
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
