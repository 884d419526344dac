/** How many words a user knows, in all and band by band. */
import type { Level, Lexicon } from '../language/contract';
import { EDGE_LOG_ODDS, FEATURES } from './features';
import { sigmoid } from './fit';
import type { Learner } from './learner';
import { rankedLemmas } from './ranked';

/** Beyond these the lists hold mostly terms of art, which nobody counts towards a vocabulary. */
const COUNTED_WORDS = 30_000;
const BAND_ENDS = [1000, 2000, 3000, 5000, 8000, 12_000, 20_000, COUNTED_WORDS];
const WORDS_BETWEEN_PAUSES = 100;
const SAMPLED_EVERY = 10;
const PARTS = FEATURES.indexOf('parts');
const COGNATE = FEATURES.indexOf('cognate');

export interface Band {
  /** The last rank of a frequency band, or the place of an official level. */
  end: number;
  words: number;
  /** How many of them the user has marked as known, and how many more they are expected to know. */
  stated: number;
  predicted: number;
}

export interface Vocabulary {
  /** The expected number of known words: the sum of their probabilities. */
  size: number;
  /** How many words lie within the edge of what the user knows. Levels are defined by this. */
  core: number;
  bands: Band[];
  /** Empty for a language without official lists. */
  listed: Band[];
}

export function countedLemmas(lexicon: Lexicon): string[] {
  return rankedLemmas(lexicon, COUNTED_WORDS);
}

/** Plain compounds and cognates come on top of any level, so they do not raise it. */
function isWithinEdge(lemma: string, probability: number, learner: Learner): boolean {
  if (probability < sigmoid(EDGE_LOG_ODDS)) return false;
  if (probability === 1) return true;
  const [features, { weights }] = [learner.features(lemma), learner.fit];
  const given = features[PARTS]! * weights[PARTS]! + features[COGNATE]! * weights[COGNATE]!;
  return probability >= sigmoid(EDGE_LOG_ODDS + given);
}

/** Yields every hundred words, so that the caller can let other work in. */
export function* surveying(learner: Learner): Generator<void, Vocabulary> {
  const empty = (end: number): Band => ({ end, words: 0, stated: 0, predicted: 0 });
  const vocabulary: Vocabulary = { size: 0, core: 0, bands: BAND_ENDS.map(empty), listed: [] };
  for (const [place, lemma] of countedLemmas(learner.lexicon).entries()) {
    const probability = learner.probability(lemma);
    const { listedAt } = learner.traits(lemma);
    const bands = [vocabulary.bands[BAND_ENDS.findIndex((end) => place < end)]!];
    if (listedAt) bands.push((vocabulary.listed[listedAt - 1] ??= empty(listedAt)));
    for (const band of bands) {
      band.words++;
      band[learner.statuses.get(lemma) === 'known' ? 'stated' : 'predicted'] += probability;
    }
    vocabulary.size += probability;
    if (isWithinEdge(lemma, probability, learner)) vocabulary.core++;
    if (place % WORDS_BETWEEN_PAUSES === 0) yield;
  }
  return vocabulary;
}

/** A survey's `core` from a sample, which is close enough to choose a level by. */
export function sampledCore(learner: Learner): number {
  const sample = countedLemmas(learner.lexicon).filter((_, place) => place % SAMPLED_EVERY === 0);
  return SAMPLED_EVERY * sample.filter((lemma) => isWithinEdge(lemma, learner.probability(lemma), learner)).length;
}

export function nearestLevel(levels: Level[], core: number): Level {
  const distance = ({ vocabularySize }: Level): number => Math.abs(Math.log(vocabularySize / Math.max(1, core)));
  return levels.reduce((best, level) => (distance(level) < distance(best) ? level : best));
}
