import type { Occurrence } from '../language/contract';
import type { Status } from '../learner/status';
import { firstWordOf, isPhrase, matchPhrase, type Words } from './phrases';

/** The phrases that the user is learning, by their first word. */
export class SavedPhrases {
  private readonly byFirstWord = new Map<string, string[]>();

  constructor(statuses: Map<string, Status>) {
    statuses.forEach((status, lemma) => {
      if (status !== 'learning' || !isPhrase(lemma)) return;
      const first = firstWordOf(lemma);
      this.byFirstWord.set(first, [...(this.byFirstWord.get(first) ?? []), lemma]);
    });
  }

  /** The phrase that each occurrence is part of, if any. The longest wins. */
  findIn(words: Words): Map<Occurrence, string> {
    const found = new Map<Occurrence, string>();
    if (this.byFirstWord.size === 0) return found;
    words.occurrences.forEach(({ form, lemma }, at) => {
      for (const phrase of [form, lemma].flatMap((word) => this.byFirstWord.get(word) ?? [])) {
        for (const member of matchPhrase(phrase, at, words) ?? []) {
          if (phrase.length > (found.get(member)?.length ?? 0)) found.set(member, phrase);
        }
      }
    });
    return found;
  }
}
