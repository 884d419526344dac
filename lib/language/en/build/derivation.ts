/** Regular word formation: a reader who knows `quick` understands `quickly`, however rare that is. */
import type { Base } from '../../../../scripts/packs/word-list';
import type { Reading } from '../../alphabetic/form-record';
import type { PartOfSpeech } from '../../contract';

/** Affixes that always keep the base's meaning, and those that usually do. */
const PLAIN = { share: 0.5, mostGain: 25 };
const PARTICIPLE = { share: 0.5, mostGain: 4 };
const USUAL = { share: 0.15, mostGain: 4 };

/** An affix, what may replace it to give the base, and what the base must be. */
const DERIVATIONS: [RegExp, string[], PartOfSpeech[], typeof PLAIN][] = [
  [/ly$/, ['', 'le', 'l', 'e'], ['adjective'], PLAIN],
  [/i(?:ly|ness)$/, ['y'], ['adjective'], PLAIN],
  [/(?<=ic)ally$/, [''], ['adjective'], PLAIN],
  [/(?<=(.))\1er$/, [''], ['verb'], USUAL],
  [/ness$/, [''], ['adjective'], USUAL],
  [/^(?:un|non)/, [''], ['adjective', 'adverb'], USUAL],
  [/(?<=[a-z]{4})(?:ful|less|al|ist|ism|ize|y)$/, ['', 'e'], ['noun'], USUAL],
  [/(?<=[a-z]{4})(?:er|or|able|ment|ion|ation|ive)$/, ['', 'e'], ['verb'], USUAL],
  [/(?<=[a-z]{4})(?:ity|ist|ism|ize)$/, ['', 'e'], ['adjective'], USUAL],
  [/^(?:re|pre|mis|over|under|anti|multi|sub|non|micro|semi|super)(?=[a-z]{5})/, [''], ['noun', 'verb'], USUAL],
];

export function basesOf(word: string, readings: Reading[], isA: (lemma: string, pos: PartOfSpeech) => boolean): Base[] {
  const verb = readings.find(({ lemma, pos }) => pos === 'verb' && lemma !== word);
  if (verb && /(?:ed|ing)$/.test(word)) return [{ lemma: verb.lemma, ...PARTICIPLE }];
  return DERIVATIONS.filter(([affix]) => affix.test(word)).flatMap(([affix, replacements, kinds, strength]) =>
    replacements
      .map((replacement) => word.replace(affix, replacement))
      .filter((lemma) => lemma.length > 2 && kinds.some((pos) => isA(lemma, pos)))
      .map((lemma) => ({ lemma, ...strength })),
  );
}
