/** Weighs a text's words for each language of their script. */
import profileData from '../../../data/identify/profiles.json';
import { scriptOf, TIER_WEIGHT, traitsOf, UNITS, type Profiles } from './features';

const profiles: Profiles = profileData;

/** How far hints can set a language back. Names and rare words give nothing else, however many there are. */
const HINT_LIMIT = 2.5;
const HINT_DISCOUNT = 0.5;
const FEWEST_COMMON_WORDS = 3;
/** A word with one of these before it is part of an address, a number or code. */
const JOINERS = new Set('./@_=&#\\0123456789');
const NAME_PARTICLES = new Set('al da das de del della den der des di do dos du el la le los van von'.split(' '));
/** The share of capitalised words above which a passage is a title or a list of names. German prose stays below it. */
const TITLE_CAPITALS = 0.55;
const SHORTEST_SENTENCE = 6;

interface Model {
  codes: string[];
  /** For each feature, pairs of a place in `codes` and a tier. */
  features: Map<string, number[]>;
}

const models = new Map<string, Model>();

function modelOf(script: string): Model {
  let model = models.get(script);
  if (model) return model;
  const languages = profiles[script] ?? {};
  const features = new Map<string, number[]>();
  Object.values(languages).forEach((tiers, language) => {
    tiers.forEach((list, tier) => {
      for (const feature of list.split(' ')) {
        const pairs = features.get(feature);
        if (pairs) pairs.push(language, tier);
        else features.set(feature, [language, tier]);
      }
    });
  });
  models.set(script, (model = { codes: Object.keys(languages), features }));
  return model;
}

export function scriptOfLanguage(code: string | undefined): string | undefined {
  return Object.keys(profiles).find((script) => code !== undefined && Object.hasOwn(profiles[script]!, code));
}

/** What the words of one script say, in one passage or many. */
export class Evidence {
  /** Words, or characters where the script has no spaces. */
  units = 0;
  /** Lower-case words of two or three letters. Nearly all are in the profile of the right language, if it has one. */
  shortWords = 0;
  private readonly model: Model;
  /** From common words in running text. */
  private readonly proof: number[];
  private readonly commonWords: number[];
  /** From spelling, and from words that may belong to a name or a formula. */
  private readonly hints: number[];

  constructor(readonly script: string) {
    this.model = modelOf(script);
    this.proof = this.model.codes.map(() => 0);
    this.commonWords = this.model.codes.map(() => 0);
    this.hints = this.model.codes.map(() => 0);
  }

  addWord(word: string, running: boolean): void {
    this.units++;
    if (this.count(word, running ? this.proof : this.hints) || this.script === 'Han') return;
    for (const trait of traitsOf(word)) this.count(trait, this.hints);
  }

  add(other: Evidence): void {
    this.units += other.units;
    this.shortWords += other.shortWords;
    other.proof.forEach((tiers, language) => {
      this.proof[language]! += tiers;
      this.commonWords[language]! += other.commonWords[language]!;
      this.hints[language]! += other.hints[language]!;
    });
  }

  get codes(): string[] {
    return this.model.codes;
  }

  /** A score for each of `codes`. Zero or less where nothing but hints speaks for the language. */
  scores(): number[] {
    const bestHint = Math.max(...this.hints);
    return this.proof.map((tiers, language) => {
      const behind = (bestHint - this.hints[language]!) * TIER_WEIGHT * HINT_DISCOUNT;
      return tiers * TIER_WEIGHT - (HINT_LIMIT * behind) / (HINT_LIMIT + behind);
    });
  }

  /** Whether enough of the language's common words occur to rule out a borrowed phrase, such as "de novo". */
  shows(code: string): boolean {
    return this.script === 'Han' || this.commonWords[this.codes.indexOf(code)]! >= FEWEST_COMMON_WORDS;
  }

  private count(feature: string, totals: number[]): boolean {
    const pairs = this.model.features.get(feature);
    if (!pairs) return false;
    for (let i = 0; i < pairs.length; i += 2) {
      totals[pairs[i]!]! += pairs[i + 1]!;
      if (totals === this.proof) this.commonWords[pairs[i]!]!++;
    }
    return true;
  }
}

export function evidenceFor(script: string, all: Evidence[]): Evidence {
  let evidence = all.find((candidate) => candidate.script === script);
  if (!evidence) all.push((evidence = new Evidence(script)));
  return evidence;
}

/** One piece of evidence for each script in the passage. */
export function weigh(passage: string): Evidence[] {
  const all: Evidence[] = [];
  const text = passage.normalize();
  const units = text.match(UNITS) ?? [];
  const words = units.map((unit) => unit.toLowerCase());
  const capital = (place: number): boolean => units[place] !== words[place];
  const isTitle = units.filter((_, place) => capital(place)).length > units.length * TITLE_CAPITALS;
  let evidence: Evidence | undefined;
  const seen = new Set<string>();
  let end = 0;
  units.forEach((unit, place) => {
    const start = text.indexOf(unit, end);
    end = start + unit.length;
    const script = scriptOf(unit) ?? 'other';
    if (evidence?.script !== script) evidence = evidenceFor(script, all);
    if (script === 'Han') return evidence.addWord(unit, true);
    if (JOINERS.has(text[start - 1]!)) return;
    const word = words[place]!;
    // "van" in "Ludwig van Beethoven", and "of" in a title that is mostly capitals.
    const beforeName = capital(place + 1) || (NAME_PARTICLES.has(words[place + 1]!) && capital(place + 2));
    const afterName = capital(place - 1) || (NAME_PARTICLES.has(words[place - 1]!) && capital(place - 2));
    const inName = beforeName && afterName && (isTitle || NAME_PARTICLES.has(word));
    const plain = word.length > 1 && (capital(place) ? place === 0 && !isTitle : !inName);
    // A repeated word is no new proof, and "et al." is written in every language.
    const running = plain && !seen.has(word) && !text.startsWith('et al', word === 'al' ? start - 3 : start);
    if (running) seen.add(word);
    evidence.addWord(word, running);
    // Tags and abbreviations are short too, but stand in lists and brackets.
    const inSentence =
      units.length >= SHORTEST_SENTENCE && text[start - 1] === ' ' && text[end] === ' ' && text[end + 1] !== '(';
    if (running && word.length < 4 && inSentence) evidence.shortWords++;
  });
  return all;
}
