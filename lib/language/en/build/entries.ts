import { dictionary as arpabet } from 'cmu-pronouncing-dictionary';
import type { WordNetSense } from '../../../../scripts/packs/wordnet';
import type { StoredEntry, StoredSense } from '../../alphabetic/dictionary';
import { toIpa } from './ipa';

const SENSES_PER_POS = 4;

/** WordNet's senses, the commonest first, after our own gloss where there is one. */
export function entryOf(lemma: string, senses: WordNetSense[], own: StoredSense[]): StoredEntry {
  const common = senses.filter(({ proper }) => !proper);
  // To someone who looks up `in`, the inch and the element indium are noise.
  const relevant = own[0]?.[0] === 'other' ? common.filter(({ count }) => count > 0) : common[0] ? common : senses;
  const stem = lemma.replace(/[ey]$/, '');
  const stored = relevant
    .filter((sense) => relevant.filter(({ pos }) => pos === sense.pos).indexOf(sense) < SENSES_PER_POS)
    .sort((a, b) => b.count - a.count)
    .map(({ pos, gloss, examples }): StoredSense => {
      // A sense's examples are shared by its synonyms, and many do not use this word.
      const example = examples.find((sentence) => sentence.toLowerCase().includes(stem));
      return example ? [pos, gloss, example] : [pos, gloss];
    });
  const sounds = Object.hasOwn(arpabet, lemma) ? arpabet[lemma] : undefined;
  return { senses: [...own, ...stored], pronunciation: sounds && `/${toIpa(sounds)}/` };
}
