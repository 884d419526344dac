/** Leads every spelling of a word to one headword, where folding its characters does not. */
import { Converter } from 'opencc-js';
import type { CedictEntry } from './sources';
import type { Headword, Sources, Vocabulary } from './vocabulary';

const VARIANT = /^(?:\(?\w+\)? )?variant of (?:[^|[ ]+\|)?([^[ ,]+)/;

/** The word that these entries merely spell in another way. */
function variantTarget(entries: CedictEntry[]): string | undefined {
  const targets = entries.flatMap((entry) => entry.english.map((sense) => VARIANT.exec(sense)?.[1]));
  return targets.every((target) => target === targets[0]) ? targets[0] : undefined;
}

export function mergeSpellings(vocabulary: Vocabulary, { fold }: Sources): void {
  function merge(variant: Headword, target: Headword): void {
    if (variant === target || variant.hsk) return;
    target.keys.push(...variant.keys);
    target.entries.push(...variant.entries);
    for (const key of variant.keys) vocabulary.set(key, target);
  }

  for (const [key, variant] of vocabulary) {
    const target = vocabulary.get(fold(variantTarget(variant.entries) ?? key));
    // A character that is listed as a variant, and is not far rarer, has a use of its own in names.
    if (target && (key.length > 1 || variant.zipf < target.zipf - 2)) merge(variant, target);
  }

  const toTaiwan = Converter({ from: 'cn', to: 'tw' });
  for (const word of new Set(vocabulary.values())) {
    if (vocabulary.get(word.keys[0]!) !== word) continue;
    for (const spelling of [
      toTaiwan(word.lemma),
      word.lemma.replace('什么', '甚么'),
      ...word.entries.map((entry) => entry.traditional),
    ]) {
      const key = fold(spelling);
      const other = vocabulary.get(key);
      if (!other) {
        word.keys.push(key);
        vocabulary.set(key, word);
      } else if (key.length > 1 && (word.hsk || other.zipf < word.zipf)) {
        // Taiwan writes 想像 for 想象, and the dictionary has both.
        merge(other, word);
      }
    }
  }
}
