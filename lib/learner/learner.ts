import type { Lexicon } from '../language/contract';
import { type Mark, markOfStatus, type Status } from './status';

/** The open learner model for one language: what the user said, over what is predicted for every other word. */
export class Learner {
  constructor(
    private readonly lexicon: Lexicon,
    private readonly vocabularySize: number,
    readonly statuses: Map<string, Status>,
  ) {}

  mark(lemma: string): Mark {
    const status = this.statuses.get(lemma);
    if (status) return markOfStatus(status);
    return this.lexicon.rank(lemma) <= this.vocabularySize || this.knowsPartsOf(lemma) ? 'none' : 'new';
  }

  private knowsPartsOf(lemma: string): boolean {
    const parts = this.lexicon.parts(lemma);
    return parts.length > 0 && parts.every((part) => part !== lemma && this.mark(part) === 'none');
  }
}
