import type { Level, Lexicon } from '../language/contract';
import type { Traits } from '../language/traits';
import type { Evidence } from './evidence';
import { featuresOf, priorWeights, rankAtFrequency, type WordFacts } from './features';
import { findReason } from './find-reason';
import { dot, finish, type Fit, fitWeights, sigmoid } from './fit';
import { rankedLemmas } from './ranked';
import type { Reason } from './reason';
import { type Mark, markOfStatus, type Status } from './status';
import { formOfTerm, lemmaOfTerm } from './term';
import type { WritingEvidence } from './writing/evidence';
import { Kinship } from './writing/kin';

export interface LearnerOptions {
  /** False gives the plain model: a level plus edits. */
  predicts?: boolean;
  /** Without them the model sees rank, length and parts only: no level lists, families or cognates. */
  traits?: Traits;
  /** The place of the user's level among the language's levels, from 1, to compare with `listedAt`. */
  level?: number;
  /** Starts from the official lists up to `level` and nothing else, as Lee and Yeung's simulation does. */
  listOnly?: boolean;
  /** The language of the cognates in `traits`. */
  nativeLanguage?: string;
  writing?: WritingEvidence;
  fit?: Fit;
  unsettled?: Map<string, Status | null>;
}

/** Bounds memory, however many strings a page makes up. */
const REMEMBERED_TERMS = 300_000;
const WRITTEN_LOG_ODDS = 3;
/** An irregular form comes this many times later than a word as frequent, and at most so many words after its lemma. */
const IRREGULAR = { factor: 5, mostDelay: 1200 };
/** A sample says as much about the user's level as a whole list does. */
const SAMPLED_WORDS = 2000;
/** The ranks that most marks of most readers fall among. */
const TYPICAL = { upTo: 8000, every: 80 };

/**
 * The open learner model for one language: what the user said, over what is predicted for every other word. Between
 * two calls of `adopt`, a term's verdict changes only with the status of its own lemma, so it can be memoised.
 */
export class Learner {
  readonly predicts: boolean;
  /** How often the user has written each lemma. */
  readonly written: Map<string, number>;
  /** What each word edited since the last `adopt` was before. Its relatives go by that until then. */
  readonly unsettled: Map<string, Status | null>;
  readonly traits: Traits;
  fit: Fit;
  private readonly facts: WordFacts;
  private readonly prior: number[];
  private readonly predictions = new Map<string, number>();

  constructor(
    readonly lexicon: Lexicon,
    readonly vocabularySize: number,
    readonly statuses = new Map<string, Status>(),
    private readonly options: LearnerOptions = {},
  ) {
    const { predicts = true, traits = () => ({}), level = 0, listOnly = false, writing } = options;
    this.predicts = predicts;
    this.traits = traits;
    this.written = writing?.counts ?? new Map();
    this.unsettled = options.unsettled ?? new Map();
    this.prior = priorWeights(listOnly);
    this.fit = options.fit ?? { weights: this.prior, cutoff: 0, exceptions: new Map() };
    // Writing shows what someone knows and never what they lack, so it can only raise where the model starts from.
    const start = Math.max(vocabularySize, writing?.vocabularySize ?? 0);
    const stated = (lemma: string): boolean | undefined => this.stated(lemma);
    const kinship = new Kinship(this.written, lexicon, (lemma) => stated(lemma) ?? lexicon.rank(lemma) <= start);
    this.facts = { lexicon, traits, vocabularySize: start, level, stated, kinship };
  }

  /** `term` is a lemma, or what `termOf` gives for an occurrence. */
  mark(term: string): Mark {
    const status = this.statuses.get(lemmaOfTerm(term));
    if (status) return markOfStatus(status);
    return this.logOdds(term) >= this.fit.cutoff ? 'none' : 'new';
  }

  /** That the user knows it. Ignoring a word says nothing about knowing it. */
  probability(term: string): number {
    const status = this.statuses.get(lemmaOfTerm(term));
    return status === 'known' ? 1 : status === 'learning' ? 0 : sigmoid(this.logOdds(term));
  }

  reason(term: string): Reason {
    return findReason(term, this, this.facts, this.options.nativeLanguage);
  }

  /** Changes this word's verdict at once, and no other until `adopt`. */
  set(lemma: string, status: Status | null): void {
    if (!this.unsettled.has(lemma)) this.unsettled.set(lemma, this.statuses.get(lemma) ?? null);
    if (status) this.statuses.set(lemma, status);
    else this.statuses.delete(lemma);
  }

  /**
   * Fits weights to the evidence, one piece a lemma, and changes nothing. The user's statuses that the evidence does
   * not cover are added to it. Written words are not: they are all known, and would teach that all jargon is.
   */
  *fitting(evidence: Evidence[]): Generator<void, Fit> {
    const covered = new Set(evidence.map(({ lemma }) => lemma));
    yield;
    const every = Math.ceil(this.statuses.size / SAMPLED_WORDS);
    const sample = [...this.statuses.keys()].filter((lemma, n) => n % every === 0 && !covered.has(lemma));
    const listed = sample.flatMap((lemma): Evidence[] => {
      const status = this.statuses.get(lemma);
      return status === 'known' || status === 'learning'
        ? [{ lemma, known: status === 'known', kind: 'list', at: 0 }]
        : [];
    });
    const all = [...evidence, ...listed];
    if (all.length === 0) return { weights: this.prior, cutoff: 0, exceptions: new Map() };
    const typical = rankedLemmas(this.lexicon, TYPICAL.upTo).filter((_, place) => place % TYPICAL.every === 0);
    return yield* fitWeights(all, (lemma) => this.features(lemma), this.prior, typical);
  }

  /** The one moment at which predictions change. */
  adopt(fit: Fit): void {
    this.fit = fit;
    this.unsettled.clear();
    this.predictions.clear();
  }

  /** Fits and adopts in one go, for the probe and for simulations. */
  learn(evidence: Evidence[]): this {
    this.unsettled.clear();
    this.adopt(finish(this.fitting(evidence)));
    return this;
  }

  features(lemma: string, delay?: number): number[] {
    return featuresOf(lemma, this.facts, delay);
  }

  private stated(lemma: string): boolean | undefined {
    const status = this.unsettled.has(lemma) ? this.unsettled.get(lemma) : this.statuses.get(lemma);
    if (status) return status === 'ignored' ? undefined : status !== 'learning';
    return this.written.has(lemma) || undefined;
  }

  private logOdds(term: string): number {
    let value = this.predictions.get(term);
    if (value === undefined) {
      if (this.predictions.size === REMEMBERED_TERMS) this.predictions.clear();
      value = this.predicts ? this.predict(term) : this.isWithinLevel(lemmaOfTerm(term)) ? Infinity : -Infinity;
      this.predictions.set(term, value);
    }
    return value;
  }

  private predict(term: string): number {
    const [lemma, form] = [lemmaOfTerm(term), formOfTerm(term)];
    const delay = form ? IRREGULAR.factor * rankAtFrequency(this.lexicon.frequency(form)) : 0;
    const predicted = dot(this.fit.weights, this.features(lemma, Math.min(delay, IRREGULAR.mostDelay)));
    const timesWritten = this.written.get(lemma);
    if (timesWritten) return Math.max(predicted, WRITTEN_LOG_ODDS + Math.log(timesWritten));
    return predicted + (this.fit.exceptions.get(lemma)?.shift ?? 0);
  }

  private isWithinLevel(lemma: string): boolean {
    const { traits, level, lexicon } = this.facts;
    if (this.written.has(lemma)) return true;
    if (this.options.listOnly) return (traits(lemma).listedAt ?? Infinity) <= level;
    const isWithin = (word: string): boolean => this.stated(word) ?? lexicon.rank(word) <= this.vocabularySize;
    const parts = lexicon.parts(lemma);
    return lexicon.rank(lemma) <= this.vocabularySize || (parts.length > 0 && parts.every(isWithin));
  }
}

/** What a learner at one of a language's levels is constructed with. */
export function atLevel(levels: Level[], id: string): { vocabularySize: number; level: number } {
  const place = levels.findIndex((level) => level.id === id);
  return { vocabularySize: levels[place]!.vocabularySize, level: place + 1 };
}
