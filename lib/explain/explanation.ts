import type { Study } from '../analysis/study';
import type { Dictionary, Entry, Sense, WordInContext } from '../language/contract';
import type { Status } from '../learner/status';

/** What the bundled data and the learner model say about a word. */
export interface Explanation {
  /** Its synonyms and broader words are only those that the user knows. */
  entry: Entry | undefined;
  status: Status | undefined;
  /** Its place among the language's lemmas by commonness, if it has one. */
  rank: number | undefined;
}

export interface Sources {
  study: Study;
  dictionary: Dictionary;
  nativeLanguage: string;
  /** Translates the glosses of a dictionary that has no translations of its own. */
  bridge?: Dictionary;
}

/** A synonym that the user may not know explains nothing, so this is stricter than leaving a word unmarked. */
const SURELY_KNOWN = 0.7;
const MOST_SYNONYMS = 3;
const BRIDGED_SENSES = 4;

function inKnownWords(sense: Sense, { learner, language }: Study): Sense {
  const isKnown = (lemma: string): boolean =>
    learner.mark(lemma) === 'none' && learner.probability(lemma) >= SURELY_KNOWN;
  const isReadable = (text: string): boolean =>
    text.includes(' ') ? language.analyze(text).every(({ lemma }) => isKnown(lemma)) : isKnown(text);
  return {
    ...sense,
    synonyms: sense.synonyms?.filter(isReadable).slice(0, MOST_SYNONYMS),
    broader: sense.broader && isKnown(sense.broader) ? sense.broader : undefined,
  };
}

export async function explain(word: WordInContext, sources: Sources): Promise<Explanation> {
  const { study, dictionary, nativeLanguage, bridge } = sources;
  // A name's key has a capital that the dictionary's headword may lack.
  const lowered = word.lemma.toLowerCase();
  const entry =
    (await dictionary.lookUp(word, nativeLanguage)) ??
    (lowered === word.lemma ? undefined : await dictionary.lookUp({ ...word, lemma: lowered }, nativeLanguage));
  const senses = (entry?.senses ?? []).map(async (sense, place) => ({
    ...inKnownWords(sense, study),
    ...(place < BRIDGED_SENSES && (await bridge?.translateGloss?.(sense, nativeLanguage))),
  }));
  const rank = study.language.lexicon.rank(word.lemma);
  return {
    entry: entry && { ...entry, senses: await Promise.all(senses) },
    status: study.learner.statuses.get(word.lemma),
    rank: Number.isFinite(rank) ? Math.round(rank) : undefined,
  };
}
