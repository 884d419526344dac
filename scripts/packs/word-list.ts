/** Ranks a language's lemmas and writes the tables that lib/language/alphabetic/word-list.ts reads. */
import { encodeReading, encodeRecord, type Reading } from '../../lib/language/alphabetic/form-record';
import { LONGEST_ENDING } from '../../lib/language/alphabetic/word-list';
import type { PackFiles } from '../../lib/language/contract';
import { encodeTable } from '../../lib/language/table';

export interface WeightedReading extends Reading {
  /** How likely it is, beside the form's other readings. */
  weight: number;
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
  /** Lemmas that give this one's meaning away, each with the part of its frequency that carries over. */
  bases?(lemma: string): [base: string, share: number][];
}

/** An ending's reading is kept if this many forms, and this share of those that end so, are read that way. */
const ENDING_FORMS = 12;
const ENDING_SHARE = 0.12;

export function encodeWordList(source: WordListSource): PackFiles {
  const { frequencies, readings, names, rarestUnlisted } = source;
  const forms = new Map<string, string>();
  const frequent = [...frequencies].filter(([form, zipf]) => zipf >= rarestUnlisted && /^\p{sc=Latin}+$/u.test(form));
  for (const form of new Set([...readings.keys(), ...names, ...frequent.map(([form]) => form)])) {
    const likeliestFirst = (readings.get(form) ?? []).sort((a, b) => b.weight - a.weight);
    const record = { zipf: frequencies.get(form) ?? 0, name: names.has(form), readings: likeliestFirst };
    forms.set(form, encodeRecord(form, record));
  }
  return {
    'forms.bin': encodeTable(forms),
    'ranks.bin': encodeTable(new Map(rankLemmas(source).map((lemma, place) => [lemma, (place + 1).toString(36)]))),
    'endings.bin': encodeTable(learnEndings(readings)),
  };
}

/** A lemma's frequency is the sum of its shares of its forms. One that is never seen has no rank. */
function rankLemmas({ frequencies, readings, shareAsWord, bases }: WordListSource): string[] {
  const uses = new Map<string, number>();
  for (const [form, ofForm] of readings) {
    const zipf = frequencies.get(form);
    const total = ofForm.reduce((sum, { weight }) => sum + weight, 0);
    const usesAsWord = zipf ? 10 ** zipf * (shareAsWord?.(form) ?? 1) : 0;
    for (const { lemma, weight } of ofForm) uses.set(lemma, (uses.get(lemma) ?? 0) + (usesAsWord * weight) / total);
  }
  const familiarity = (lemma: string, depth: number): number => {
    const own = uses.get(lemma) ?? 0;
    const inherited = own && depth ? (bases?.(lemma) ?? []) : [];
    return own + Math.max(0, ...inherited.map(([base, share]) => familiarity(base, depth - 1) * share));
  };
  return [...uses.keys()]
    .map((lemma) => ({ lemma, familiar: familiarity(lemma, 2) }))
    .filter(({ familiar }) => familiar > 0)
    .sort((a, b) => b.familiar - a.familiar)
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
