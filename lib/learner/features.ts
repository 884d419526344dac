/** The few numbers that describe a word to the model, and what each is worth before the user has shown anything. */
import type { Lexicon } from '../language/contract';
import type { Traits } from '../language/traits';
import type { Kinship } from './writing/kin';

/** At the edge of their level, a reader still knows a little more than half of the words. */
export const EDGE_LOG_ODDS = 0.4;

/** Each weight's prior, in log-odds: its mean, and how far people spread around it. */
const PRIOR = {
  level: [EDGE_LOG_ODDS, 1.5],
  /** The natural log of how many times commoner the word is than the edge of the user's level. */
  common: [1.45, 0.35],
  /** How much earlier learners come by it than its rank says, on the same scale. */
  familiar: [1.1, 0.4],
  long: [0, 0.25],
  international: [0, 0.5],
  cognate: [0.9, 0.6],
  unlisted: [0, 1],
  /** How much commoner the hardest part of a compound is than the whole. */
  parts: [1.45, 0.5],
  /** 1 where the user knows its base, and -1 where they are learning that. */
  family: [1.6, 0.1],
  /** How much commoner a word counts as for following from the user's own writing. */
  kin: [1.6, 0.5],
  listed: [0.5, 1.5],
  listedLater: [0, 1.5],
  listedLaterAndCommon: [0, 1.5],
} satisfies Record<string, [mean: number, spread: number]>;

export type Feature = keyof typeof PRIOR;
export const FEATURES = Object.keys(PRIOR) as Feature[];
export const PRIOR_SPREADS = FEATURES.map((name) => PRIOR[name][1]);

/** With `listOnly` the user starts out knowing the official lists up to their level, and nothing else. */
export function priorWeights(listOnly: boolean): number[] {
  const ofList: Partial<Record<Feature, number>> = { level: -3, listed: 6, listedLater: 1 };
  return FEATURES.map((name) => (listOnly ? (ofList[name] ?? 0) : PRIOR[name][0]));
}

export interface WordFacts {
  lexicon: Lexicon;
  traits: Traits;
  vocabularySize: number;
  /** The place of the user's level among the language's levels, from 1. */
  level: number;
  /** What the user has said or shown about another word, if anything. */
  stated(lemma: string): boolean | undefined;
  kinship: Kinship;
}

const RAREST_RANK = 80_000;
/** Added to every rank: the first few hundred words are all learned together. */
const FIRST_WORDS = 60;
/** How common a part counts as once the user has said that they know it. */
const KNOWN_PART = 2;
/** The same for a word that follows from the user's writing, which is less sure. */
const KNOWN_KIN = 1;
const COMPOUND_COST = 0.1;

/** Zipf's law, which holds well enough in every language's list. */
export function rankAtFrequency(zipf: number): number {
  return Math.min(RAREST_RANK, 10 ** (7.8 - zipf));
}

function rankOf(lemma: string, lexicon: Lexicon): number {
  const rank = lexicon.rank(lemma);
  return rank < Infinity ? Math.min(rank, RAREST_RANK) : rankAtFrequency(lexicon.frequency(lemma));
}

/** In the order of `FEATURES`. `delay` places the word that many ranks later, for an irregular form. */
export function featuresOf(lemma: string, facts: WordFacts, delay = 0): number[] {
  const { lexicon, vocabularySize, level, stated } = facts;
  const { learningRank, international = 0, base, cognate, listedAt } = facts.traits(lemma);
  const commonness = (rank: number): number => Math.log((vocabularySize + FIRST_WORDS) / (rank + delay + FIRST_WORDS));
  const common = commonness(rankOf(lemma, lexicon));
  const ofParts = lexicon.parts(lemma).map((part) => {
    const known = stated(part);
    return known === false ? -Infinity : Math.max(known ? KNOWN_PART : -Infinity, commonness(rankOf(part, lexicon)));
  });
  const baseKnown = base === undefined ? undefined : stated(base);
  const later = listedAt !== undefined && listedAt > level;
  return [
    1,
    common,
    learningRank ? commonness(learningRank) - common : 0,
    Math.max(-1.5, Math.min(2, Math.log2(lemma.length / 7) * 2)),
    international,
    Number(cognate !== undefined),
    Number(lexicon.rank(lemma) === Infinity),
    ofParts.length > 0 ? Math.max(0, Math.min(...ofParts) - COMPOUND_COST - common) : 0,
    baseKnown === undefined ? 0 : baseKnown ? 1 : -1,
    common < KNOWN_KIN && facts.kinship.of(lemma) ? KNOWN_KIN - common : 0,
    Number(listedAt !== undefined && !later),
    Number(later),
    later ? 2 * (lexicon.frequency(lemma) - 3.8) : 0,
  ];
}
