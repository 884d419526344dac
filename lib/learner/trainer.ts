import type { Evidence } from './evidence';
import type { Learner } from './learner';
import { lemmaOfTerm } from './term';

/** Feeds a learner what the background would, without a database: for the probe and for simulated readers. */
export class Trainer {
  /** Advance it to let earlier evidence age. */
  now = 0;
  private readonly evidence = new Map<string, Evidence>();

  constructor(readonly learner: Learner) {}

  /** The user replies about a word that was put to them. */
  answer(lemma: string, known: boolean): void {
    this.learner.set(lemma, known ? 'known' : 'learning');
    this.evidence.set(lemma, { lemma, known, kind: 'answer', at: this.now });
  }

  /** The user puts a wrong mark right. */
  click(lemma: string, known: boolean): void {
    this.learner.set(lemma, known ? 'known' : 'learning');
    this.evidence.set(lemma, { lemma, known, kind: 'correction', at: this.now });
  }

  /** The user has read these terms as they are marked now. */
  read(terms: Iterable<string>): void {
    for (const term of terms) {
      const lemma = lemmaOfTerm(term);
      if (this.learner.statuses.has(lemma)) continue;
      this.evidence.set(lemma, { lemma, known: this.learner.mark(term) === 'none', kind: 'left-alone', at: this.now });
    }
  }

  /** What happens when the next page opens. */
  refit(): Learner {
    return this.learner.learn(this.learner.predicts ? [...this.evidence.values()] : []);
  }
}
