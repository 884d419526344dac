/** The placement test: yes or no on up to 40 words, each chosen by the answers so far. */
import type { Language, Level } from '../language/contract';
import type { Evidence } from './evidence';
import { FEATURES, PRIOR_SPREADS } from './features';
import { dot, finish, sigmoid } from './fit';
import { inventWord } from './invented-words';
import type { Learner } from './learner';
import { countedLemmas, nearestLevel, sampledCore } from './vocabulary';

export interface PlacementAnswer {
  word: string;
  invented: boolean;
  known: boolean;
}

export type Question = Omit<PlacementAnswer, 'known'>;

export const QUESTION_COUNT = 40;
const INVENTED_AT = [7, 15, 24, 33];
const CANDIDATES = 400;
/** The first words are easy ones, so that a beginner is not put off and anyone else loses little. */
const FIRST_RANK = 2500;
/** One invented word claimed may be a slip of the finger. */
const FORGIVEN_CLAIMS = 0.75;
/** Standard deviations: the range holds the truth four times in five. */
const RANGE = 1.28;
/** Slips and guesses make an answer tell this much of what a sure one would. */
const RELIABILITY = 0.55;

export function placementEvidence(answers: PlacementAnswer[], at: number): Evidence[] {
  const claimed = answers.filter(({ invented, known }) => invented && known).length;
  const guessRate = Math.max(0, claimed - FORGIVEN_CLAIMS) / (INVENTED_AT.length - FORGIVEN_CLAIMS);
  return answers
    .filter((answer) => !answer.invented)
    .map(({ word, known }) => ({ lemma: word, known, kind: 'placement', at, guessRate }));
}

/** A word that is known or not for its rarity alone: no cognate, compound or derivative. */
function isTelling(lemma: string, learner: Learner): boolean {
  const { base, cognate } = learner.traits(lemma);
  const familiar = learner.features(lemma)[FEATURES.indexOf('familiar')]!;
  return (
    !base &&
    !cognate &&
    Math.abs(familiar) < 0.4 &&
    /^(?:\p{sc=Latin}{4,}|\p{Lo}{2,})$/u.test(lemma) &&
    learner.lexicon.parts(lemma).length === 0
  );
}

/** The questions that could come next, the best first, so that the caller can pass over one that it cannot show. */
export function nextQuestions(
  language: Language,
  learner: Learner,
  answers: PlacementAnswer[],
  random: () => number,
): Question[] {
  if (INVENTED_AT.includes(answers.length)) return [{ word: inventWord(language, random), invented: true }];
  const { weights } = finish(learner.fitting(placementEvidence(answers, 0)));
  const lemmas = countedLemmas(learner.lexicon);
  const limit = answers.length === 0 ? FIRST_RANK : lemmas.length;
  // Squaring favours common words, of which there are too few for an even draw to find a beginner's edge.
  const drawn = new Set(Array.from({ length: CANDIDATES }, () => lemmas[Math.floor(random() ** 2 * limit)]!));
  for (const { word } of answers) drawn.delete(word);
  // Most of the doubt about a vocabulary's size lies a little past its edge, where the words are many.
  const wanted = -0.7 + (random() - 0.5);
  return [...drawn]
    .map((word) => ({
      word,
      miss:
        Math.abs(dot(weights, learner.features(word)) - wanted) +
        (isTelling(word, learner) && language.lemmaOf(word) === word ? 0 : 2),
    }))
    .sort((a, b) => a.miss - b.miss)
    .map(({ word }) => ({ word, invented: false }));
}

/** The level from which the model goes on. `learner` is fitted to the answers on the way. */
export function placedLevel(learner: Learner, levels: Level[], answers: PlacementAnswer[]): Level {
  return nearestLevel(levels, sampledCore(learner.learn(placementEvidence(answers, 0))));
}

/** The vocabulary sizes that the answers leave likely, once the learner has been fitted to them. */
export function likelySizes(learner: Learner, answers: PlacementAnswer[]): [least: number, most: number] {
  const doubt = (lemma: string): number => {
    const probability = sigmoid(dot(learner.fit.weights, learner.features(lemma)));
    return probability * (1 - probability);
  };
  const information = placementEvidence(answers, 0).reduce(
    (sum, { lemma, guessRate }) => sum + doubt(lemma) * RELIABILITY * (1 - guessRate!) ** 2,
    PRIOR_SPREADS[FEATURES.indexOf('level')]! ** -2,
  );
  const probabilities = countedLemmas(learner.lexicon).map((lemma) => learner.probability(lemma));
  const sizeAt = (odds: number): number => probabilities.reduce((sum, p) => sum + (p * odds) / (p * odds + 1 - p), 0);
  const spread = Math.exp(RANGE / Math.sqrt(information));
  return [sizeAt(1 / spread), sizeAt(spread)];
}
