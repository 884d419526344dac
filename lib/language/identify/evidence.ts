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
/** Some eighty words settle a passage's language, so no more are read. */
const SAMPLE_LENGTH = 500;
/** Beyond so many words, spelling adds nothing to what the common words prove. */
const HINTED_WORDS = 16;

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
    if (this.units > HINTED_WORDS) return;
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

/** "van" in "Ludwig van Beethoven", and "of" in a title that is mostly capitals. */
function standsInName(place: number, words: string[], capitals: boolean[], isTitle: boolean): boolean {
  if (!isTitle && !NAME_PARTICLES.has(words[place]!)) return false;
  const nameAt = (step: number): boolean =>
    capitals[place + step] === true ||
    (NAME_PARTICLES.has(words[place + step]!) && capitals[place + 2 * step] === true);
  return nameAt(1) && nameAt(-1);
}

/** One piece of evidence for each script in the passage. */
export function weigh(passage: string): Evidence[] {
  const all: Evidence[] = [];
  const text = passage.slice(0, SAMPLE_LENGTH).normalize();
  const units = text.match(UNITS) ?? [];
  const words = units.map((unit) => unit.toLowerCase());
  const capitals = units.map((unit, place) => unit !== words[place]);
  const isTitle = capitals.filter(Boolean).length > units.length * TITLE_CAPITALS;
  const seen = new Set<string>();
  let evidence: Evidence | undefined;
  let end = 0;
  for (let place = 0; place < units.length; place++) {
    const word = words[place]!;
    const start = text.indexOf(units[place]!, end);
    end = start + units[place]!.length;
    const script = scriptOf(word) ?? 'other';
    if (evidence?.script !== script) evidence = evidenceFor(script, all);
    const before = text.charAt(start - 1);
    if (script === 'Han') evidence.addWord(word, true);
    // A repeated word is no new evidence.
    else if (seen.has(word)) evidence.units++;
    else if (!JOINERS.has(before)) {
      const running =
        word.length > 1 &&
        // A word on its own is an item of a list or a menu.
        units.length > 1 &&
        (capitals[place] ? place === 0 && !isTitle : !standsInName(place, words, capitals, isTitle)) &&
        // "et al." is written in every language.
        !(word.length === 2 && text.startsWith('et al', word === 'al' ? start - 3 : start));
      if (running) seen.add(word);
      evidence.addWord(word, running);
      // Tags and abbreviations are short too, but stand in lists and before brackets.
      if (!running || word.length > 3 || units.length < SHORTEST_SENTENCE) continue;
      if (before === ' ' && text.charAt(end) === ' ' && text.charAt(end + 1) !== '(') evidence.shortWords++;
    }
  }
  return all;
}
