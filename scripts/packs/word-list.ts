/** Ranks a language's lemmas and writes the tables that lib/language/alphabetic/word-list.ts reads. */
import { encodeReading, encodeRecord, type Reading } from '../../lib/language/alphabetic/form-record';
import { LONGEST_ENDING } from '../../lib/language/alphabetic/word-list';
import type { PackFiles } from '../../lib/language/contract';
import { encodeTable } from '../../lib/language/table';

export interface WeightedReading extends Reading {
  /** How likely it is, beside the form's other readings. */
  weight: number;
}

/** A lemma that gives another's meaning away, and so makes it more familiar than its own frequency would. */
export interface Base {
  lemma: string;
  /** The part of the base's frequency that carries over. */
  share: number;
  /** The most by which that may multiply the word's own, lest freak formations crowd out common words. */
  mostGain: number;
}

export interface WordListSource {
  frequencies: Map<string, number>;
  readings: Map<string, WeightedReading[]>;
  /** In lower case. */
  names: Set<string>;
  /** The least Zipf frequency at which a form that is neither a word nor a name is kept, for its frequency alone. */
  rarestUnlisted: number;
  /** The part of a form's uses in which it is a word, not a name. */
  shareAsWord?(form: string): number;
  bases?(lemma: string): Base[];
  /** Lemmas that learners meet early, however rare they are in writing. */
  everyday?: Set<string>;
}

/** In a billion words. It puts a word at about rank 2,000. */
const EVERYDAY_USES = 45_000;
/** Three times the vocabulary of the highest level. */
const MOST_RANKS = 60_000;
/** An ending's reading is kept if this many forms, and this share of those that end so, are read that way. */
const ENDING_FORMS = 12;
const ENDING_SHARE = 0.04;

export function encodeWordList(source: WordListSource): PackFiles {
  const { frequencies, readings, names, rarestUnlisted, shareAsWord } = source;
  const forms = new Map<string, string>();
  const frequent = [...frequencies].filter(([form, zipf]) => zipf >= rarestUnlisted && /^\p{sc=Latin}+$/u.test(form));
  for (const form of new Set([...readings.keys(), ...names, ...frequent.map(([form]) => form)])) {
    const likeliestFirst = (readings.get(form) ?? []).sort((a, b) => b.weight - a.weight);
    const mostly = !readings.has(form) || (shareAsWord?.(form) ?? 1) < 0.5;
    const name = names.has(form) ? (mostly ? 'mostly' : 'sometimes') : undefined;
    forms.set(form, encodeRecord(form, { zipf: frequencies.get(form) ?? 0, name, readings: likeliestFirst }));
  }
  return {
    'forms.bin': encodeTable(forms),
    'ranks.bin': encodeTable(new Map(rankLemmas(source).map((lemma, place) => [lemma, (place + 1).toString(36)]))),
    'endings.bin': encodeTable(learnEndings(readings)),
  };
}

/** A lemma's frequency is the sum of its shares of its forms. One that is never seen has no rank. */
function rankLemmas({ frequencies, readings, shareAsWord, bases, everyday }: WordListSource): string[] {
  const uses = new Map<string, number>();
  for (const [form, ofForm] of readings) {
    const zipf = frequencies.get(form);
    const total = ofForm.reduce((sum, { weight }) => sum + weight, 0);
    const usesAsWord = zipf ? 10 ** zipf * (shareAsWord?.(form) ?? 1) : 0;
    for (const { lemma, weight } of ofForm) uses.set(lemma, (uses.get(lemma) ?? 0) + (usesAsWord * weight) / total);
  }
  const familiarity = (lemma: string, depth: number): number => {
    const own = (uses.get(lemma) ?? 0) + (everyday?.has(lemma) ? EVERYDAY_USES : 0);
    const inherited = own && depth ? (bases?.(lemma) ?? []) : [];
    // The reader has met `being` often, though seldom as the noun.
    const isOwnForm = readings.get(lemma.toLowerCase())?.some((reading) => reading.lemma === lemma);
    const written = Math.max(own, isOwnForm ? 10 ** (frequencies.get(lemma.toLowerCase()) ?? 0) : 0);
    return Math.max(
      own,
      ...inherited.map((base) => Math.min(familiarity(base.lemma, depth - 1) * base.share, written * base.mostGain)),
    );
  };
  return [...uses.keys()]
    .map((lemma) => ({ lemma, familiar: familiarity(lemma, 2) }))
    .filter(({ familiar }) => familiar > 0)
    .sort((a, b) => b.familiar - a.familiar)
    .slice(0, MOST_RANKS)
    .map(({ lemma }) => lemma);
}

/** How listed forms are read, by their ending, so that a form in no list can be read the same way. */
function learnEndings(readings: Map<string, Reading[]>): Map<string, string> {
  const tallies = new Map<string, Map<string, number>>();
  for (const [form, [reading]] of readings) {
    if (!reading || reading.pos === 'other' || form.length < 6) continue;
    const rule = encodeReading(form, reading);
    const cut = parseInt(rule.slice(1)) || 1;
    for (let length = cut; length <= Math.min(LONGEST_ENDING, form.length - 2); length++) {
      const ending = form.slice(-length);
      const tally = tallies.get(ending) ?? new Map<string, number>();
      tallies.set(ending, tally.set(rule, (tally.get(rule) ?? 0) + 1));
    }
  }
  const endings = new Map<string, string>();
  for (const [ending, tally] of tallies) {
    const least = Math.max(ENDING_FORMS, ENDING_SHARE * [...tally.values()].reduce((sum, count) => sum + count));
    const rules = [...tally].filter(([, count]) => count >= least).sort((a, b) => b[1] - a[1]);
    if (rules.length > 0) endings.set(ending, rules.map(([rule]) => rule).join(''));
  }
  return endings;
}
