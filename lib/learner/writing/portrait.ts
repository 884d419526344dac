/** What the user's writing says about them. */
import type { Lexicon, PartOfSpeech } from '../../language/contract';
import { timesWritten, type WrittenWord } from './counts';
import { averageRank } from './evidence';
import { smooth } from './good-turing';

export interface Portrait {
  /** How many different lemmas the writing holds. */
  lemmas: number;
  averageRank: number;
  /** The share of the next text's words that the writing is expected not to hold. */
  unseen: number;
  /** The most characteristic first. */
  terms: { lemma: string; pos: PartOfSpeech; count: number }[];
}

const SHOWN_TERMS = 30;
/** The Zipf frequency given to a word that no list holds: a little below the rarest that one does. */
const UNLISTED_ZIPF = 1;
/** A term is at least this many times commoner in the writing than in the language. */
const LEAST_RATIO = 20;

export function portraitOf(merged: Map<string, WrittenWord>, lexicon: Lexicon): Portrait {
  const written = timesWritten(merged);
  // A string that no list holds is a typo or debris, unless it comes again.
  for (const [lemma, count] of written) {
    if (count === 1 && lexicon.rank(lemma) === Infinity && !lexicon.isWord(lemma)) written.delete(lemma);
  }
  const { unseen, probability } = smooth(written.values());
  const terms = [];
  for (const [lemma, count] of written) {
    const { pos, documents } = merged.get(lemma)!;
    const ratio = probability(count) / 10 ** (Math.max(UNLISTED_ZIPF, lexicon.frequency(lemma.toLowerCase())) - 9);
    const isSymbol = /^[a-z]{1,3}$/.test(lemma) || (lexicon.rank(lemma) === Infinity && documents === 1 && count < 5);
    if (count < 2 || pos === 'other' || isSymbol || ratio < LEAST_RATIO) continue;
    // Spread matters more than bulk, or one paper's subject would fill the list.
    terms.push({ lemma, pos, count, weight: Math.log(ratio / LEAST_RATIO) * Math.log(count) * Math.sqrt(documents) });
  }
  return {
    lemmas: written.size,
    averageRank: averageRank(written.keys(), lexicon),
    unseen,
    terms: terms
      .sort((a, b) => b.weight - a.weight)
      .slice(0, SHOWN_TERMS)
      .map(({ lemma, pos, count }) => ({ lemma, pos, count })),
  };
}
