/** What makes a word easier or harder to come by than its rank says. The learner model weighs these. */
export interface WordTraits {
  /** Its place once the lemmas are sorted by how readily learners know them. */
  learningRank?: number;
  /** How widely other languages share it, from 0 to 1. */
  international?: number;
  /** The lemma that it is derived from: `similar` for `dissimilar`. */
  base?: string;
  /** The word of the user's first language that it resembles. */
  cognate?: string;
  /** The place, from 1, among the language's levels of the one whose official list holds it. */
  listedAt?: number;
}

export type Traits = (lemma: string) => WordTraits;
