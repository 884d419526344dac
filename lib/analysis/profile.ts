import type { Analysis } from './analyze';
import { termOf } from './judge';

/** A text as lemma counts: all that its density needs, whatever the learner comes to know. */
export interface TextProfile {
  language: string;
  /** Every word, names included. */
  runningWords: number;
  /**
   * The words that are not names, and beside them how often each occurs. Each is a term, to hand to `Learner.mark` as
   * it is: an irregular form has its own entry, and `lemmaOfTerm` gives the lemma to show.
   */
  lemmas: string[];
  counts: number[];
}

/** Adds up a text's analyses, a part at a time. */
export class ProfileBuilder {
  private readonly tallies = new Map<string, { runningWords: number; counts: Map<string, number> }>();

  add({ passages }: Analysis): this {
    for (const passage of passages) {
      if (!passage) continue;
      const tally = this.tallies.get(passage.study.code) ?? { runningWords: 0, counts: new Map<string, number>() };
      this.tallies.set(passage.study.code, tally);
      tally.runningWords += passage.occurrences.length;
      for (const occurrence of passage.occurrences) {
        if (occurrence.name) continue;
        const term = termOf(occurrence);
        tally.counts.set(term, (tally.counts.get(term) ?? 0) + 1);
      }
    }
    return this;
  }

  profile(language: string): TextProfile {
    const { runningWords = 0, counts = new Map<string, number>() } = this.tallies.get(language) ?? {};
    return { language, runningWords, lemmas: [...counts.keys()], counts: [...counts.values()] };
  }
}
