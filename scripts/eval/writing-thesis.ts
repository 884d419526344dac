/** Strelzow's rule as the prose of section 3.3 gives it, with wordfreq for COCA and WordNet for BabelNet. */
import type { Occurrence } from '../../lib/language/contract';
import { readWordfreq } from '../packs/wordfreq';
import { readAntonyms } from '../packs/wordnet-antonyms';
import { readWordNet } from '../packs/wordnet';
import { mean } from './statistics';

const LIST_LENGTH = 100_000;
const SHORTEST_WORD = 4;

export type Finding = 'own' | 'rank' | 'lemma' | 'antonym' | 'unknown';

export interface ThesisModel {
  level: number;
  types: number;
  compare(word: Occurrence): Finding;
}

export const typeOf = ({ form, pos }: Occurrence): string => `${form} ${pos}`;

export class Thesis {
  private readonly ranks = new Map(
    [...readWordfreq('en').keys()].slice(0, LIST_LENGTH).map((form, place) => [form, place + 1]),
  );
  private readonly wordNet = readWordNet();
  private readonly antonyms = readAntonyms();

  /** Section 4.3.4. WordNet is a hundredth of BabelNet, so a word of the frequency list is no artefact either. */
  keeps({ form, lemma, name }: Occurrence): boolean {
    return !name && form.length >= SHORTEST_WORD && (this.ranks.has(form) || this.wordNet.has(lemma));
  }

  modelOf(writing: Occurrence[]): ThesisModel {
    const own = new Map(writing.filter((word) => this.keeps(word)).map((word) => [typeOf(word), word.form]));
    const level = mean([...own.values()].flatMap((form) => this.ranks.get(form) ?? []));
    const isWithin = (form: string): boolean => (this.ranks.get(form) ?? Infinity) <= level;
    const compare = (word: Occurrence): Finding => {
      if (own.has(typeOf(word))) return 'own';
      if (isWithin(word.form)) return 'rank';
      if (isWithin(word.lemma)) return 'lemma';
      const hasAntonyms = word.pos === 'verb' || word.pos === 'adjective';
      return hasAntonyms && this.antonyms.get(word.lemma)?.some(isWithin) ? 'antonym' : 'unknown';
    };
    return { level, types: own.size, compare };
  }
}
