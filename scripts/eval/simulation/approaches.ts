/** The models that the simulation compares. Each starts from the HSK 5 list alone. */
import type { Lexicon } from '../../../lib/language/contract';
import type { Traits } from '../../../lib/language/traits';
import { Learner, type LearnerOptions } from '../../../lib/learner/learner';
import type { Evidence } from '../../../lib/learner/evidence';
import type { Approach } from './reader';

const START_LEVEL = 5;
const OCCASIONAL = 0.5;

/** The product's learner, but for working out a word's features only when they may have changed. */
class RememberingLearner extends Learner {
  private readonly remembered = new Map<string, number[]>();
  private readonly builtOn = new Map<string, Set<string>>();

  override features(lemma: string): number[] {
    let features = this.remembered.get(lemma);
    if (!features) {
      this.remembered.set(lemma, (features = super.features(lemma)));
      for (const part of [...this.lexicon.parts(lemma), this.traits(lemma).base ?? []].flat()) {
        this.builtOn.set(part, (this.builtOn.get(part) ?? new Set<string>()).add(lemma));
      }
    }
    return features;
  }

  override learn(evidence: Evidence[]): this {
    for (const edited of this.unsettled.keys()) {
      for (const lemma of this.builtOn.get(edited) ?? []) this.remembered.delete(lemma);
    }
    return super.learn(evidence);
  }
}

export interface Materials {
  lexicon: Lexicon;
  /** As shipped. */
  traits: Traits;
  /** The size of a vocabulary at HSK 5, as shipped. */
  vocabularySize: number;
  /** The level of each word in the lists that the reader follows. */
  levels: Map<string, number>;
}

export function approachesWith({ lexicon, traits, vocabularySize, levels }: Materials): Record<string, () => Approach> {
  const start: LearnerOptions = { listOnly: true, level: START_LEVEL };
  const listed: Traits = (lemma) => ({ listedAt: levels.get(lemma) });
  const plain = (level: number): Learner =>
    new Learner(lexicon, vocabularySize, new Map(), { ...start, level, predicts: false, traits: listed });
  const shipped = (): Learner => new RememberingLearner(lexicon, vocabularySize, new Map(), { ...start, traits });

  // The shipped ranks are built on the HSK lists, so they would give level 6 away.
  const byFrequency = rankedByFrequency(lexicon);
  const upToStart: Traits = (lemma) => ((traits(lemma).listedAt ?? Infinity) <= START_LEVEL ? traits(lemma) : {});
  const unlisted = (): Learner =>
    new RememberingLearner(byFrequency, vocabularySize, new Map(), { ...start, traits: upToStart });

  return {
    Graded: () => ({ learner: plain(START_LEVEL), nextLevel: plain(START_LEVEL + 1), diligence: 0 }),
    'Occasional update': () => ({ learner: plain(START_LEVEL), diligence: OCCASIONAL }),
    'Full update': () => ({ learner: plain(START_LEVEL), diligence: 1 }),
    'Wordlight, occasional': () => ({ learner: shipped(), diligence: OCCASIONAL }),
    'Wordlight, full': () => ({ learner: shipped(), diligence: 1 }),
    'No HSK 6 list, occasional': () => ({ learner: unlisted(), diligence: OCCASIONAL }),
    'No HSK 6 list, full': () => ({ learner: unlisted(), diligence: 1 }),
  };
}

/** The same lexicon ranked by frequency alone, to measure the model without the level lists that shape a ranking. */
function rankedByFrequency(lexicon: Lexicon): Lexicon {
  const lemmas = [...lexicon.lemmas()].sort((a, b) => lexicon.frequency(b) - lexicon.frequency(a));
  const ranks = new Map(lemmas.map((lemma, place) => [lemma, place + 1]));
  return { ...lexicon, rank: (lemma) => ranks.get(lemma) ?? Infinity, lemmas: () => lemmas };
}
