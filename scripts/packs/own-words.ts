/** data/CODE/glosses.tsv: the function words and others that we gloss ourselves. */
import type { PartOfSpeech } from '../../lib/language/contract';
import { readRows } from './sources';
import type { WeightedReading } from './word-list';

export interface OwnWord {
  lemma: string;
  pos: PartOfSpeech;
  gloss: string;
  /** The lemma itself among them. */
  forms: string[];
}

export function readOwnWords(code: string): OwnWord[] {
  return readRows(`${code}/glosses.tsv`).map(([lemma, pos, gloss = '', forms]) => ({
    lemma,
    pos: pos as PartOfSpeech,
    gloss,
    forms: [lemma.toLowerCase(), ...(forms?.split(' ') ?? [])],
  }));
}

/** Makes our reading of each form by far its likeliest. Its other readings stay if `stays` says so. */
export function addOwnWords(
  readings: Map<string, WeightedReading[]>,
  ownWords: OwnWord[],
  stays: (other: WeightedReading, form: string, own: OwnWord) => boolean,
): void {
  for (const own of ownWords) {
    for (const form of own.forms) {
      const others = (readings.get(form) ?? []).filter((other) => other.pos !== own.pos && stays(other, form, own));
      const weight = 1 + 300 * others.reduce((sum, other) => sum + other.weight, 0);
      readings.set(form, [{ lemma: own.lemma, pos: own.pos, weight }, ...others]);
    }
  }
}
