import type { Lexicon } from '../language/contract';

const ALLOWANCE = 2400;
const LIST_COST = 6;
/** At least a third of even technical prose is everyday words. A passage with fewer is a list. */
const EVERYDAY_RANK = 2000;
const LIST_SHARE = 0.7;

/**
 * A site can read what we paint, and so learns a verdict for each distinct word that it shows. This limits how many
 * it gets while the user does nothing: some 10,000 running words of prose, or 400 words of a list.
 */
export class Exposure {
  private readonly shown = new Set<string>();

  /** `spent` is what an earlier run of the worker had counted. */
  constructor(public spent = 0) {}

  /** Whether verdicts on a passage of these lemmas may be shown, counting them if so. */
  admit(lemmas: string[], lexicon: Pick<Lexicon, 'rank'>): boolean {
    const fresh = new Set(lemmas.filter((lemma) => !this.shown.has(lemma)));
    if (fresh.size === 0) return true;
    if (this.spent >= ALLOWANCE) return false;
    const rare = lemmas.filter((lemma) => lexicon.rank(lemma) > EVERYDAY_RANK).length;
    this.spent += fresh.size * (rare > LIST_SHARE * lemmas.length ? LIST_COST : 1);
    for (const lemma of fresh) this.shown.add(lemma);
    return true;
  }
}
