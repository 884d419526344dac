/** Searching every word that the model has a view on, stated or predicted. */
import { fold } from './fold';
import type { Learner } from './learner';
import { rankedLemmas } from './ranked';
import { STATUSES } from './status';

export const WORD_FILTERS = ['all', 'stated', ...STATUSES, 'predicted-known', 'predicted-new'] as const;
export const WORD_ORDERS = ['commonest', 'rarest', 'alphabetical'] as const;

export interface WordQuery {
  search: string;
  filter: (typeof WORD_FILTERS)[number];
  order: (typeof WORD_ORDERS)[number];
}

const WORDS_BETWEEN_PAUSES = 500;

export class WordTable {
  /** Each lemma with the spelling that a search compares, commonest first. */
  private readonly folded = new Map<string, string>();
  private readonly unranked = new Set<string>();
  private alphabetical: string[] = [];

  constructor(private readonly learner: Learner) {}

  /** Yields every few hundred words, so that the caller can let other work in. */
  *finding({ search, filter, order }: WordQuery): Generator<void, string[]> {
    yield* this.indexing();
    const { folded, learner } = this;
    if (order === 'alphabetical' && this.alphabetical.length !== folded.size) {
      // The engine's own order on strings is several times faster than any comparison function.
      const keys = [...folded].map(([lemma, spelling]) => `${spelling}\0${lemma}`).sort();
      this.alphabetical = keys.map((key) => key.slice(key.indexOf('\0') + 1));
    }
    const wanted = fold(search.trim());
    const [exact, others]: [string[], string[]] = [[], []];
    let seen = 0;
    for (const lemma of order === 'alphabetical' ? this.alphabetical : folded.keys()) {
      if (++seen % WORDS_BETWEEN_PAUSES === 0) yield;
      const spelling = wanted && folded.get(lemma)!;
      if (!spelling.includes(wanted)) continue;
      const status = learner.statuses.get(lemma);
      const passes = status
        ? filter === 'all' || filter === 'stated' || filter === status
        : !this.unranked.has(lemma) &&
          (filter === 'all' ||
            (filter.startsWith('predicted') && (filter === 'predicted-new') === (learner.mark(lemma) === 'new')));
      if (passes) (wanted && spelling === wanted ? exact : others).push(lemma);
    }
    return exact.concat(order === 'rarest' ? others.reverse() : others);
  }

  private *indexing(): Generator<void> {
    const { folded, learner } = this;
    let seen = 0;
    for (const [lemmas, isRanked] of [
      [rankedLemmas(learner.lexicon), true],
      [learner.statuses.keys(), false],
    ] as const) {
      if (isRanked && folded.size >= lemmas.length) continue;
      for (const lemma of lemmas) {
        if (++seen % WORDS_BETWEEN_PAUSES === 0) yield;
        if (folded.has(lemma)) continue;
        folded.set(lemma, fold(lemma));
        if (!isRanked) this.unranked.add(lemma);
      }
    }
  }
}

/** The commonest of the words whose verdict is nearest a toss-up: those that an answer would teach most about. */
export function* findingUnsure(learner: Learner, lemmas: string[]): Generator<void, string[]> {
  const doubts: { lemma: string; distance: number }[] = [];
  for (const [place, lemma] of lemmas.entries()) {
    if (place % WORDS_BETWEEN_PAUSES === 0) yield;
    const distance = Math.abs(learner.probability(lemma) - 0.5);
    if (!learner.statuses.has(lemma) && distance < 0.25) doubts.push({ lemma, distance: distance + place / 1e6 });
  }
  return doubts.sort((a, b) => a.distance - b.distance).map(({ lemma }) => lemma);
}
