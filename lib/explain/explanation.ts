import type { Study } from '../analysis/study';
import type { Dictionary, Entry, WordInContext } from '../language/contract';
import type { Status } from '../learner/status';

/** All that the card shows about a word. */
export interface Explanation {
  entry: Entry | undefined;
  status: Status | undefined;
  /** Its place among the language's lemmas by commonness, if it has one. */
  rank: number | undefined;
}

export async function explain(word: WordInContext, study: Study, dictionary: Dictionary): Promise<Explanation> {
  const rank = study.language.lexicon.rank(word.lemma);
  return {
    // A name's key has a capital that the dictionary's headword may lack.
    entry: (await dictionary.lookUp(word)) ?? (await dictionary.lookUp({ ...word, lemma: word.lemma.toLowerCase() })),
    status: study.learner.statuses.get(word.lemma),
    rank: Number.isFinite(rank) ? Math.round(rank) : undefined,
  };
}
