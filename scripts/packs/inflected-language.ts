/** Builds the pack of a language from its inflection tables, its frequency list and data/CODE/{senses,glosses}. */
import { DICTIONARY_SHARDS, type StoredEntry, type StoredSense } from '../../lib/language/alphabetic/dictionary';
import type { PackFiles, PartOfSpeech } from '../../lib/language/contract';
import { encodeShards } from '../../lib/language/shards';
import { cognateFinder, type EndingRules, replaceEndings } from './cognates';
import { namesAmong, readEnglishSpellings } from './english-words';
import { addOwnWords, type OwnWord, readOwnWords } from './own-words';
import { append, readRows } from './sources';
import { weighReadings } from './weigh-readings';
import { type Base, encodeWordList, type WeightedReading } from './word-list';
import { readWordfreq } from './wordfreq';

/** The Zipf frequency of an English name below which it is left out, and that of a string that is only a string. */
const RAREST_NAME = 2.3;
const RAREST_UNLISTED = 3;
/** How much rarer a hyphenated word is taken to be than its rarest part, which is all that the list counts. */
const HYPHEN_PENALTY = { defined: 1.1, other: 1.7 };

/** Rarer words keep one sense for each part of speech. */
const RAREST_WITH_ALL_SENSES = 3;

/** The two Zipf frequencies set the pack's size. */
export interface PackOptions {
  /** Below it, this form is left to the grammar and the table of endings. */
  rarestForm(form: string): number;
  /** Below it, a lemma that has no listed form has no entry either. */
  rarestDefined: number;
  bases(lemma: string): Base[];
  /** How its words' endings become English ones. */
  cognates?: EndingRules;
}

export class InflectedLanguage {
  readonly frequencies: Map<string, number>;
  readonly senses = new Map<string, StoredSense[]>();
  readonly readings = new Map<string, WeightedReading[]>();
  private readonly genders = new Map<string, string>();
  readonly names = new Set<string>();
  private readonly english = readWordfreq('en');

  private readonly englishSpellings = readEnglishSpellings();
  private readonly ownWords: OwnWord[];

  constructor(code: string) {
    this.ownWords = readOwnWords(code);
    this.frequencies = readWordfreq(code);
    for (const [lemma, pos, gloss] of readRows(`${code}/senses.tsv.gz`)) {
      append(this.senses, lemma, [pos as PartOfSpeech, gloss!]);
    }
    for (const { lemma, pos, forms } of this.ownWords) for (const form of forms) this.add(form, lemma, pos);
    for (const name of namesAmong(this.englishSpellings)) this.addName(name);
  }

  zipf(form: string): number {
    const listed = this.frequencies.get(form) ?? this.frequencies.get(form.replaceAll('ß', 'ss').replace(/'$/, ''));
    if (listed || !form.includes('-')) return listed ?? 0;
    return Math.max(
      0,
      Math.min(5, ...form.split('-').map((part) => this.zipf(part))) -
        HYPHEN_PENALTY[this.senses.has(form) ? 'defined' : 'other'],
    );
  }

  /** Notes one reading of a form, if the form is in use. `weight` makes it more or less likely than frequencies suggest. */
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

  /** Gives an unread form the readings of the commoner one that it respells: `despues`, `strasse`. */
  addRespellings(respell: (form: string) => string): void {
    for (const [form, ofForm] of [...this.readings].sort(([a], [b]) => this.zipf(b) - this.zipf(a))) {
      const other = respell(form);
      if (other.length < 4 || this.readings.has(other) || this.names.has(other)) continue;
      if (this.zipf(other) <= this.zipf(form))
        for (const { lemma, pos, weight } of ofForm) this.add(other, lemma, pos, weight);
    }
  }

  async encode(options: PackOptions): Promise<PackFiles> {
    const { frequencies, readings, names } = this;
    weighReadings(readings, frequencies);
    this.settleReadings(options.rarestForm);
    const mostlyNames = this.settleNames();
    const shareAsWord = (form: string): number => (mostlyNames.has(form) ? 0.1 : 1);
    return {
      ...encodeWordList({
        frequencies,
        readings,
        names,
        rarestUnlisted: RAREST_UNLISTED,
        shareAsWord,
        bases: options.bases,
      }),
      ...(await encodeShards(DICTIONARY_SHARDS, this.entries(options))),
    };
  }

  private settleReadings(rarestForm: PackOptions['rarestForm']): void {
    const { readings } = this;
    for (const [form, ofForm] of readings) {
      // Letters and units have dictionary entries, and would be marked as words.
      const short = form.length < 3 && !ofForm.some(({ pos }) => pos === 'verb') && this.zipf(form) < 5;
      const symbol = short || form.length === 1 || !/[aeiouyà-ÿœ]/.test(form);
      const likeliest = Math.max(...ofForm.map(({ weight }) => weight));
      const likely = ofForm.filter(({ weight, lemma, pos }) => weight > likeliest / 200 || this.isA(lemma, pos));
      if (symbol || this.zipf(form) < rarestForm(form)) readings.delete(form);
      else readings.set(form, likely);
    }
    const stays = ({ lemma, pos }: WeightedReading, form: string): boolean =>
      form.length > 2 && (pos === 'noun' || pos === 'verb') && this.isA(lemma, pos);
    addOwnWords(readings, this.ownWords, stays);
  }

  /** Returns the words that are names more often than not. */
  private settleNames(): Set<string> {
    const mostly = new Set<string>();
    for (const [form, ofForm] of this.readings) {
      const [here, inEnglish] = [this.zipf(form), this.english.get(withoutAccents(form)) ?? 0];
      const defined = ofForm.some(({ lemma }) => this.senses.has(lemma));
      // Names travel between languages, so English text has them too, though not as words.
      const travels = !this.englishSpellings.has(form) && inEnglish > here - (defined ? 0.35 : 1.6);
      if (travels && (this.names.has(form) || (!defined && here > 3.5))) mostly.add(form);
      else if (here > 4.3 && defined) this.names.delete(form);
    }
    for (const form of mostly) this.names.add(form);
    for (const form of this.ownWords.flatMap(({ forms }) => forms)) {
      this.names.delete(form);
      mostly.delete(form);
    }
    return mostly;
  }

  private entries({ rarestDefined, bases, cognates }: PackOptions): Map<string, StoredEntry> {
    for (const { lemma, pos, gloss } of this.ownWords) {
      const others = pos === 'other' ? [] : (this.senses.get(lemma) ?? []).filter((sense) => sense[0] !== pos);
      this.senses.set(lemma, [[pos, gloss], ...others]);
    }
    const entries = new Map<string, StoredEntry>();
    const listed = new Map<string, PartOfSpeech[]>();
    for (const { lemma, pos } of [...this.readings.values()].flat()) append(listed, lemma, pos);
    const cognateOf = cognates && cognateFinder(cognates);
    for (const [lemma, kinds] of listed) {
      const base = bases(lemma).find((candidate) => this.senses.has(candidate.lemma));
      const cognate = cognateOf?.(lemma, kinds);
      if (base ?? cognate) entries.set(lemma, { senses: cognate ? [cognate] : [], parts: base && [base.lemma] });
    }
    for (const [lemma, all] of this.senses) {
      const zipf = this.zipf(lemma.toLowerCase());
      if (zipf < rarestDefined && !listed.has(lemma)) continue;
      const senses = all.filter(
        (sense) => zipf >= RAREST_WITH_ALL_SENSES || all.find(([pos]) => pos === sense[0]) === sense,
      );
      entries.set(lemma, { senses, gender: this.genders.get(lemma) });
    }
    return entries;
  }
}

export function withoutAccents(form: string): string {
  return form
    .normalize('NFD')
    .replace(/[\u0300-\u0302]/g, '')
    .normalize();
}

/** Bases by rule: an affix, and what may replace it. */
export function basesBy(rules: EndingRules): (lemma: string) => Base[] {
  return (lemma) => replaceEndings(lemma, rules).map((base) => ({ lemma: base, share: 0.2, mostGain: 4 }));
}
