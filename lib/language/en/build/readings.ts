/** What each English form can be: wink's lemmatiser proposes, and WordNet and a spelling dictionary decide. */
import lemmatize from 'wink-eng-lite-web-model/dist/lemmatize.js';
import type { WeightedReading } from '../../../../scripts/packs/word-list';
import type { WordNetSense } from '../../../../scripts/packs/wordnet';
import type { PartOfSpeech } from '../../contract';

export interface EnglishSources {
  frequencies: Map<string, number>;
  wordNet: Map<string, WordNetSense[]>;
  /** Every form in the American spelling dictionary, in its own case. */
  spelled: Set<string>;
  /** Our own words, with their part of speech. */
  own: Map<string, PartOfSpeech>;
}

const WINK_TAGS = { noun: 'NOUN', verb: 'VERB', adjective: 'ADJ', adverb: 'ADV' } as const;
/** The share of a lemma's uses that its dictionary form takes, and that any one other form takes. */
const SHARES = { noun: [0.7, 0.3], verb: [0.4, 0.25], adjective: [1, 0.05], adverb: [1, 0.05] } as const;
/** `hop` would have doubled its consonant, so `hoped` is not its form. */
const DOUBLES = /^[^aeiou]*[aeiou][^aeiouwxy]$/;
const ALWAYS_INFLECTED = /^(?:better|best|worst|nearest|lots|masses)$/;
const IRREGULAR_ADVERBS = /^(?:(better|best)|(later|earlier|longer|longest|sooner|faster|harder|higher|closer))$/;
/** Nouns that look like another noun's plural and are not. */
const OWN_PLURALS =
  /^(?:news|jeans|troops|means|trivia|species|series|data|media|people|clothes|thanks|goods|pants|odds|headquarters|graffiti|bacteria|opera|agenda|stamina|\w+(?:ss|ics))$/;
const COUNTABLE_ICS =
  /^(?:top|crit|clin|com|lyr|fabr|tact|class|characterist|mechan|graph|bas|specif|statist|metr|rel|republ|antibiot|academ|epidem|plast|cosmet|ceram|narcot|skept|fanat|picn|mosa|heurist|dynam)ics$/;
const OWN_COMPARATIVES = /^(?:upper|outer|inner|former|latter|modest|honest|earnest|bitter|tender|sheer|after|offer)$/;
const ADJECTIVES =
  /^(?:interested|concerned|experienced|committed|closed|satisfying|relaxing|welcoming|missing|willing|hidden|drunk)$/;
const NEVER_VERBS =
  /^(?:amazing|willing|interesting|exciting|sophisticated|evening|morning|wedding|ceiling|outstanding|naked|wicked)$/;
const PASSIVES =
  /^(?:located|situated|based|attached|involved|entitled|appointed|published|surrounded|born|intended|reported|supposed|alleged|admitted|repeated|announced|united|fixed|elected|assigned|according|following|growing|increasing|decreasing)$/;
/** A participle is a noun or adjective in its own right if WordNet met it so at least this often, beside its verb. */
const LEXICALISED = { noun: 0.012, adjective: 0.004 };

export function readingsOf(form: string, sources: EnglishSources): WeightedReading[] {
  const found = dictionaryReadings(form, sources);
  if (found.length > 0) return withoutRedundant(form, found, sources);

  // Words that only the spelling dictionary has, and verbs made from nouns: `texted`.
  const exists = (word: string): boolean =>
    word.length > 2 && (sources.spelled.has(word) || sources.own.has(word) || isCommonIn(sources.wordNet, word));
  const pos = /(?:ed|ing)$/.test(form) ? 'verb' : /ly$/.test(form) ? 'adverb' : guessNominal(form);
  const spelled = sources.spelled.has(form);
  const [lemma] = lemmasOf(form, pos, exists).filter((stem) => !(pos === 'verb' && DOUBLES.test(stem)));
  if (lemma && (spelled || (lemma.length > 4 && !form.endsWith('ss')))) return [{ lemma, pos, weight: 1 }];
  return spelled ? [{ lemma: form, pos: pos === 'verb' ? 'adjective' : pos, weight: 1 }] : [];
}

export function isCommonIn(wordNet: Map<string, WordNetSense[]>, word: string): boolean {
  return wordNet.get(word)?.some((sense) => !sense.proper) ?? false;
}

function guessNominal(form: string): 'adjective' | 'noun' {
  return /(?:al|ic|ous|ive|ble|ful|less|ish|est)$/.test(form) ? 'adjective' : 'noun';
}

/** How often WordNet met the lemma, plus a little for each sense; 0 if it has no such lemma. */
function usesOf(lemma: string, pos: PartOfSpeech, { wordNet, own }: EnglishSources): number {
  let uses = own.get(lemma) === pos ? 1 : 0;
  for (const sense of wordNet.get(lemma) ?? []) if (sense.pos === pos && !sense.proper) uses += sense.count + 0.3;
  return uses;
}

/** The lemmas, other than itself, that a form may be an inflection of. */
function lemmasOf(form: string, pos: keyof typeof WINK_TAGS, exists: (lemma: string) => boolean): string[] {
  if (pos === 'adverb') {
    const [, well, regular] = IRREGULAR_ADVERBS.exec(form) ?? [];
    return well ? ['well'] : regular ? lemmasOf(form, 'adjective', exists).slice(0, 1) : [];
  }
  // wink stops at the first lemma that exists, so ask again for those that it would pass over.
  const tests = [exists, (lemma: string) => lemma.endsWith('e') && exists(lemma)];
  const lemmas: string[] = tests.map((hasSamePOS) => lemmatize(form, WINK_TAGS[pos], { hasSamePOS }));
  if (pos === 'verb') lemmas.push(form.replace(/([^aeiouls])\1(?:ed|ing)$/, '$1'), form.replace(/ied$/, 'y'));
  if (pos === 'noun')
    lemmas.push(form.replace(/children$/, 'child'), form.replace(/(?<!s)s$/, ''), form.replace(/(?<=[osz])es$/, ''));
  return [...new Set(lemmas)].filter((lemma) => lemma !== form && exists(lemma));
}

function dictionaryReadings(form: string, sources: EnglishSources): WeightedReading[] {
  const readings: WeightedReading[] = [];
  for (const pos of Object.keys(WINK_TAGS) as (keyof typeof WINK_TAGS)[]) {
    const exists = (lemma: string): boolean => (lemma.length > 2 || lemma === 'go') && usesOf(lemma, pos, sources) > 0;
    const own = usesOf(form, pos, sources);
    if (own) readings.push({ lemma: form, pos, weight: own * SHARES[pos][0] });
    for (const lemma of lemmasOf(form, pos, exists)) {
      const undoubled = pos !== 'noun' && DOUBLES.test(lemma) && /^(?:e[sdr]|est|ing)$/.test(form.slice(lemma.length));
      const share = pos === 'verb' && form.endsWith('s') ? 0.07 : SHARES[pos][1];
      const weight = usesOf(lemma, pos, sources) * share * (undoubled ? 0.001 : 1);
      readings.push({ lemma, pos, weight });
    }
  }
  const zipf = (word: string): number => sources.frequencies.get(word) ?? 0;
  const verb = readings.sort(likeliestFirst).find(({ lemma, pos }) => pos === 'verb' && lemma !== form);
  const adjective = readings.find(({ lemma, pos }) => pos === 'adjective' && lemma === form);
  if (verb && adjective) {
    // WordNet counts many plain participles as adjectives. A real one has an adverb (`amazingly`), or has outgrown
    // its verb without taking that verb's place in the passive (`complicated`, but not `located`).
    const hasAdverb =
      zipf(`${form}ly`) > Math.max(0, zipf(form) - 3) &&
      zipf(form) > zipf(verb.lemma) - (form.endsWith('ing') ? 0.1 : 0.4);
    const outgrown = zipf(form) > zipf(verb.lemma) + 0.55;
    const real = ADJECTIVES.test(form) || ((hasAdverb || outgrown) && !PASSIVES.test(form));
    adjective.weight = real ? verb.weight * 2 : Math.min(adjective.weight, verb.weight / 2);
  }
  return readings.sort(likeliestFirst);
}

const likeliestFirst = (a: WeightedReading, b: WeightedReading): number => b.weight - a.weight;

/** One reading for each part of speech, and none that would give an inflection a status apart from its lemma's. */
function withoutRedundant(form: string, readings: WeightedReading[], sources: EnglishSources): WeightedReading[] {
  const inflection = (pos: PartOfSpeech): WeightedReading | undefined =>
    readings.find((reading) => reading.pos === pos && reading.lemma !== form);
  const ownPlural = OWN_PLURALS.test(form) && !COUNTABLE_ICS.test(form) && usesOf(form, 'noun', sources) > 0;
  const verb = form.endsWith('s') ? undefined : inflection('verb');

  const kept = readings.filter(({ lemma, pos, weight }) => {
    if (pos === 'noun' && ownPlural) return lemma === form;
    if (lemma !== form) return pos !== 'verb' || !NEVER_VERBS.test(form);
    if (ALWAYS_INFLECTED.test(form)) return false;
    const other = inflection(pos);
    if (other && pos !== 'verb') return pos === 'noun' ? weight > other.weight * 25 : OWN_COMPARATIVES.test(form);
    if (!verb || pos === 'verb' || pos === 'adverb' || pos === 'other' || !/(?:ing|ed)$/.test(form)) return true;
    const zipf = (word: string): number => sources.frequencies.get(word) ?? 0;
    const inWideUse = zipf(`${form}s`) > zipf(form) - 1.6 || zipf(form) > zipf(verb.lemma) - 0.2;
    return (
      (pos === 'noun' ? inWideUse : ADJECTIVES.test(form)) ||
      weight >= usesOf(verb.lemma, 'verb', sources) * LEXICALISED[pos]
    );
  });
  return kept.filter((reading, at) => kept.findIndex(({ pos }) => pos === reading.pos) === at);
}
