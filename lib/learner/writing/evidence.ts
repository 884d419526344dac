import type { Lexicon } from '../../language/contract';

/** What the learner model takes from the user's writing. */
export interface WritingEvidence {
  /** How often each lemma was written. */
  counts: Map<string, number>;
  /** The least vocabulary that the writing shows. */
  vocabularySize: number;
}

/** People understand more than they write. Chosen on half of the authors in `npm run eval`. */
const READ_BEYOND_WRITTEN = 1.4;
/** As if this many of the commonest words were added, so that a short list of jargon does not set a level. */
const DOUBTED_WORDS = 300;

/** The thesis's language level: the mean rank of the different words written, as far as they have one. */
export function averageRank(lemmas: Iterable<string>, lexicon: Lexicon, doubted = 0): number {
  let [sum, ranked] = [0, 0];
  for (const lemma of lemmas) {
    const rank = lexicon.rank(lemma);
    if (rank < Infinity) [sum, ranked] = [sum + rank, ranked + 1];
  }
  return ranked === 0 ? 0 : sum / (ranked + doubted);
}

export function evidenceOf(counts: Map<string, number>, lexicon: Lexicon): WritingEvidence {
  return { counts, vocabularySize: READ_BEYOND_WRITTEN * averageRank(counts.keys(), lexicon, DOUBTED_WORDS) };
}
