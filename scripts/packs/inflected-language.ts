/** Builds the pack of a language from its inflection tables, its frequency list and data/CODE/{senses,glosses}. */
import { DICTIONARY_SHARDS, type StoredEntry, type StoredSense } from '../../lib/language/alphabetic/dictionary';
import type { PackFiles, PartOfSpeech } from '../../lib/language/contract';
import { encodeShards } from '../../lib/language/shards';
import { namesAmong, readEnglishSpellings } from './english-words';
import { addOwnWords, readOwnWords } from './own-words';
import { append, readRows } from './sources';
import { weighReadings } from './weigh-readings';
import { type Base, encodeWordList, type WeightedReading } from './word-list';
import { readWordfreq } from './wordfreq';

/** The Zipf frequency of an English name below which it is left out, and that of a string that is only a string. */
const RAREST_NAME = 2.3;
const RAREST_UNLISTED = 3;
/** How much rarer a hyphenated word is taken to be than its rarest part, which is all that the list counts. */
const HYPHEN_PENALTY = 1.7;

export interface PackOptions {
  /** Forms below this Zipf frequency are left to the table of endings, which keeps the pack small. */
  rarestForm: number;
  /** Rarer words keep one sense for each part of speech, for the same reason. */
  rarestWithAllSenses: number;
  bases?(lemma: string): Base[];
}

export class InflectedLanguage {
  readonly frequencies: Map<string, number>;
  readonly senses = new Map<string, StoredSense[]>();
  readonly readings = new Map<string, WeightedReading[]>();
  private readonly genders = new Map<string, string>();
  readonly names = new Set<string>();
  private readonly english = readWordfreq('en');

  constructor(private readonly code: string) {
    this.frequencies = readWordfreq(code);
    for (const [lemma, pos, gloss] of readRows(`${code}/senses.tsv.gz`)) {
      append(this.senses, lemma, [pos as PartOfSpeech, gloss!]);
    }
    for (const { lemma, pos, forms } of readOwnWords(code)) for (const form of forms) this.add(form, lemma, pos);
    for (const name of namesAmong(readEnglishSpellings())) this.addName(name);
  }

  zipf(form: string): number {
    const listed = this.frequencies.get(form) ?? this.frequencies.get(form.replaceAll('ß', 'ss').replace(/'$/, ''));
    if (listed || !form.includes('-')) return listed ?? 0;
    return Math.max(0, Math.min(5, ...form.split('-').map((part) => this.zipf(part))) - HYPHEN_PENALTY);
  }

  /** Notes one reading of a form, if the form is in use. `weight` is below 1 for a reading that is unlikely. */
  add(written: string, lemma: string, pos: PartOfSpeech, weight = 1): void {
    const form = written.toLowerCase();
    const zipf = this.zipf(form);
    if (!zipf || this.readings.get(form)?.some((one) => one.lemma === lemma && one.pos === pos)) return;
    this.frequencies.set(form, zipf);
    append(this.readings, form, { lemma, pos, weight });
  }

  addName(name: string): void {
    const form = name.toLowerCase();
    if (form.length > 2 && (this.frequencies.get(form) ?? 0) >= RAREST_NAME) this.names.add(form);
  }

  addGender(noun: string, gender: string): void {
    const before = this.genders.get(noun);
    if (!before?.includes(gender)) this.genders.set(noun, before ? `${before} or ${gender}` : gender);
  }

  isA(lemma: string, pos: PartOfSpeech): boolean {
    return this.senses.get(lemma)?.some((sense) => sense[0] === pos) ?? false;
  }

  async encode({ rarestForm, rarestWithAllSenses, bases }: PackOptions): Promise<PackFiles> {
    const { frequencies, readings, names } = this;
    weighReadings(readings, frequencies);
    for (const [form, ofForm] of readings) {
      // Letters and units have dictionary entries, and would be marked as words.
      if (form.length < 3 && !ofForm.some(({ pos }) => pos === 'verb') && this.zipf(form) < 5) readings.delete(form);
      else if (form.length === 1 || !/[aeiouyà-ÿœ]/.test(form)) readings.delete(form);
    }
    const ownWords = readOwnWords(this.code);
    addOwnWords(readings, ownWords, ({ lemma, pos }, form) => pos === 'noun' && form.length > 2 && this.isA(lemma, pos));
    for (const { forms } of ownWords) for (const form of forms) names.delete(form);
    for (const [form, ofForm] of readings) {
      const likeliest = Math.max(...ofForm.map(({ weight }) => weight));
      readings.set(form, ofForm.filter(({ weight, lemma, pos }) => weight > likeliest / 200 || (pos === 'noun' && this.isA(lemma, pos))));
      if (this.zipf(form) < rarestForm && !ofForm.some(({ lemma }) => lemma.toLowerCase() === form && this.senses.has(lemma))) readings.delete(form);
    }
    // A word that English uses as much, and as a name, is that name here too: `Harry`, `Chicago`.
    const shareAsWord = (form: string): number =>
      names.has(form) && (this.english.get(form) ?? 0) > this.zipf(form) - 0.35 && this.zipf(form) < 5 ? 0.2 : 1;
    for (const form of names) if (readings.has(form) && this.zipf(form) > 4.3 && shareAsWord(form) === 1) names.delete(form);

    for (const { lemma, pos, gloss } of ownWords) {
      const others = pos === 'other' ? [] : (this.senses.get(lemma) ?? []).filter((sense) => sense[0] !== pos);
      this.senses.set(lemma, [[pos, gloss], ...others]);
    }
    const entries = new Map<string, StoredEntry>();
    for (const lemma of new Set([...readings.values()].flat().map((reading) => reading.lemma))) {
      const all = this.senses.get(lemma) ?? [];
      const common = this.zipf(lemma.toLowerCase()) >= rarestWithAllSenses;
      const senses = all.filter((sense) => common || all.find(([pos]) => pos === sense[0]) === sense);
      const parts = senses[0] ? undefined : bases?.(lemma).map((base) => base.lemma).filter((base) => this.senses.has(base)).slice(0, 1);
      if (senses[0] ?? parts?.[0]) entries.set(lemma, { senses, parts, gender: this.genders.get(lemma) });
    }
    return {
      ...encodeWordList({ frequencies, readings, names, rarestUnlisted: RAREST_UNLISTED, shareAsWord, bases }),
      ...(await encodeShards(DICTIONARY_SHARDS, entries)),
    };
  }
}

/** Bases by rule: an affix, and what may replace it. */
export function basesBy(rules: [affix: RegExp, ...replacements: string[]][]): (lemma: string) => Base[] {
  return (lemma) =>
    rules.flatMap(([affix, ...replacements]) =>
      affix.test(lemma) ? replacements.map((by) => ({ lemma: lemma.replace(affix, by), share: 0.4, mostGain: 8 })) : [],
    );
}
