/** Learns which characters names are made of, and picks the names worth listing beside the dictionary's. */
import type { NameRole } from '../characters';
import { PLACE_ENDINGS } from '../names';
import { ALL_HAN } from './sources';
import type { Headword, Sources, Vocabulary } from './vocabulary';

export type NameCosts = Record<NameRole, Map<string, number>>;

/** Grammar words, which stand next to names all the time and which jieba's lists often include by mistake. */
const NEVER_IN_NAMES = /[的了是在与及或说等为被把将从对也都就又而这那我你他她们个有不很着过到和已所用上]/;
/** The fewest names that a character must occur in. */
const FEWEST_USES: Record<NameRole, number> = { surname: 12, given: 2, foreign: 4, place: 1 };
const SOUND_CHARACTER_COST = 2.9;
const SOUND_DISCOUNT = 1.2;

function costsOf(characters: string[], fewest: number): Map<string, number> {
  const counts = new Map<string, number>();
  for (const character of characters) counts.set(character, (counts.get(character) ?? 0) + 1);
  const kept = [...counts].filter(([character, count]) => count >= fewest && character.length === 1);
  return new Map(kept.map(([character, count]) => [character, Math.log10(characters.length / count)]));
}

export function learnNameCosts(vocabulary: Vocabulary, { jieba, fold }: Sources): NameCosts {
  const isSurname = (character: string): boolean =>
    vocabulary.get(character)?.entries.some((entry) => /surname/.test(entry.english.join())) ?? false;
  const samples: Record<NameRole, string[]> = { surname: [], given: [], foreign: [], place: [] };
  for (const [word, { tag }] of jieba) {
    const key = fold(word);
    if (!/^n[rs]/.test(tag) || vocabulary.get(key)?.name === false || NEVER_IN_NAMES.test(key)) continue;
    if (tag === 'nrt' && key.length > 2) samples.foreign.push(...key);
    else if (tag === 'ns' && key.length === 3 && PLACE_ENDINGS.includes(key[2]!)) samples.place.push(key[0]!, key[1]!);
    else if (tag !== 'ns' && key.length === 3 && isSurname(key[0]!)) {
      samples.surname.push(key[0]!);
      samples.given.push(key[1]!, key[2]!);
    }
  }
  for (const [key, { name, entries }] of vocabulary) {
    // A transcribed name is one capitalised word whose gloss is not its pinyin.
    const [{ pinyin, english } = { pinyin: '', english: [''] }] = entries;
    const spelled = pinyin.replace(/[\d ]/g, '').toLowerCase().slice(0, 4);
    const transcribed = /^[A-Z][a-zé]+(?:$|,| \()/.test(english[0]!) && !english[0]!.toLowerCase().startsWith(spelled);
    if (name && key.length > 2 && transcribed) samples.foreign.push(...key);
  }
  const costs = (role: NameRole): Map<string, number> => costsOf(samples[role], FEWEST_USES[role]);
  return { surname: costs('surname'), given: costs('given'), foreign: costs('foreign'), place: costs('place') };
}

/** jieba's names that wordfreq has seen too, and whose characters fit a name: its tags alone are too often wrong. */
export function furtherNames(vocabulary: Vocabulary, costs: NameCosts, sources: Sources): Headword[] {
  const averageCost = (role: NameRole, text: string): number =>
    [...text].reduce((sum, character) => sum + (costs[role].get(character) ?? Infinity), 0) / text.length;
  const isCommon = (text: string, zipf: number): boolean => {
    const word = vocabulary.get(text);
    return word !== undefined && !word.name && word.zipf > zipf;
  };
  const names = new Map<string, Headword>();
  for (const [word, { tag }] of sources.jieba) {
    const key = sources.fold(word);
    const zipf = sources.frequencies.get(word);
    if (!zipf || !/^n[rs]/.test(tag) || key.length < 2 || vocabulary.has(key) || !ALL_HAN.test(key)) continue;
    if (NEVER_IN_NAMES.test(key) || [...key].every((character) => isCommon(character, key.length === 2 ? 4.6 : 5.2)))
      continue;
    const holdsWord = key.length > 2 && (isCommon(key.slice(0, 2), 3.8) || isCommon(key.slice(-2), 4.3));
    const person = key.length < 4 && averageCost('surname', key[0]!) < 3.3 && averageCost('given', key.slice(1)) < 3.8;
    const place = tag === 'ns' && PLACE_ENDINGS.includes(key.at(-1)!);
    if (!holdsWord && (person || place || averageCost('foreign', key) < 2.8)) {
      names.set(key, { lemma: key, keys: [key], entries: [], zipf, pos: 'noun', name: true });
    }
  }
  return [...names.values()];
}

/** wordfreq counted the pieces of foreign names as words, which makes 斯 and 娜 look like common ones. */
export function discountSoundCharacters(vocabulary: Vocabulary, costs: NameCosts): void {
  for (const [character, cost] of costs.foreign) {
    const word = vocabulary.get(character);
    if (word && !word.hsk && !word.name && cost < SOUND_CHARACTER_COST && word.zipf < 5.5) word.zipf -= SOUND_DISCOUNT;
  }
}
