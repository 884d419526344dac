/** Picks, out of all that went into a verdict, the one thing to tell the user. */
import { type Feature, FEATURES, type WordFacts } from './features';
import type { Learner } from './learner';
import type { Reason } from './reason';
import { lemmaOfTerm } from './term';

export function findReason(term: string, learner: Learner, facts: WordFacts, nativeLanguage?: string): Reason {
  const lemma = lemmaOfTerm(term);
  const status = learner.statuses.get(lemma);
  if (status) return { kind: 'stated', status };
  const known = learner.mark(term) === 'none';
  if (learner.written.has(lemma)) return { kind: 'written', count: learner.written.get(lemma)! };
  if (!learner.predicts) return { kind: 'level', known };
  if (!known && learner.mark(lemma) === 'none') return { kind: 'irregular', lemma };
  const exception = learner.fit.exceptions.get(lemma);
  if (exception) return { kind: exception.kind === 'placement' ? 'answered' : 'left-alone', known };

  const pulls = learner.features(lemma).map((value, i) => value * learner.fit.weights[i]! * (known ? 1 : -1));
  const total = pulls.reduce((sum, pull) => sum + pull, known ? -learner.fit.cutoff : learner.fit.cutoff);
  // A feature is the reason when the verdict would be the opposite without it.
  const decides = (feature: Feature): boolean => pulls[FEATURES.indexOf(feature)]! > total;
  const { base, cognate } = learner.traits(lemma);
  const rank = learner.lexicon.rank(lemma);
  if (known && rank > learner.vocabularySize && rank <= facts.vocabularySize) return { kind: 'written-level' };
  // Kin and family often point to the same word, so that neither decides alone.
  const kin = known && rank > learner.vocabularySize && facts.kinship.of(lemma);
  if (kin) return kin;
  if (decides('family')) return { kind: 'family', base: base!, known };
  if (known && decides('parts')) return { kind: 'parts', parts: learner.lexicon.parts(lemma) };
  if (known && decides('cognate')) return { kind: 'cognate', word: cognate!, language: nativeLanguage! };
  if (decides(known ? 'listed' : 'listedLater')) return { kind: 'listed', known };
  if (!known && rank === Infinity) return { kind: 'unlisted' };
  return { kind: decides('familiar') ? 'familiar' : 'common', known };
}
