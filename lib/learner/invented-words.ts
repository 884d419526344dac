import type { Language } from '../language/contract';
import { rankedLemmas } from './ranked';

/** Rare enough that their pieces suggest no meaning. */
const SOURCE_RANKS = [4000, 16_000] as const;
/** Words this short are written in a script whose every character is a syllable. */
const SYLLABIC_LENGTH = 2;
const SHARED_LETTERS = 2;

/** The start of one word and the end of another, joined where they share letters, so that it can be pronounced. */
function splice(first: string, second: string): string | undefined {
  if (/\p{sc=Latin}/u.test(first + second)) {
    const joint = second.indexOf(first.slice(3, 3 + SHARED_LETTERS), 2);
    const word = first.slice(0, 3) + second.slice(joint);
    return joint > 0 && first.length > 6 && second.length - joint > 3 && word.length < 11 ? word : undefined;
  }
  return first.length === SYLLABIC_LENGTH && second.length === SYLLABIC_LENGTH ? first[1]! + second[0]! : undefined;
}

/** A word that looks like one of the language, and that no list has, even as a name or a typo. */
export function inventWord(language: Language, random: () => number): string {
  const { lexicon } = language;
  const sources = rankedLemmas(lexicon, SOURCE_RANKS[1]).slice(SOURCE_RANKS[0]);
  const pick = (): string => sources[Math.floor(random() * sources.length)]!;
  for (;;) {
    const [first, second] = [pick(), pick()];
    const word = splice(first, second);
    if (!word || !/^\p{L}+$/u.test(word) || word.startsWith(first.slice(0, -1)) || second.endsWith(word.slice(1)))
      continue;
    const form = word.toLowerCase();
    const lemma = language.lemmaOf(word);
    const exists = lexicon.isWord(form) || lexicon.frequency(form) > 0 || lexicon.rank(lemma) < Infinity;
    if (!exists && lexicon.parts(lemma).length === 0) return word;
  }
}
