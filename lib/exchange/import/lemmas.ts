/** From words as a list writes them to the lemmas under which they are kept. */
import type { Corrections } from '../../analysis/corrections';
import type { Language, LanguageDescriptor } from '../../language/contract';

/** What learners write before a word to show its gender or that it is a verb. */
const PARTICLES: Record<string, RegExp> = {
  en: /^(to|the) (?=\S+$)/i,
  de: /^(der|die|das|sich) (?=\S+$)/i,
  es: /^(el|la|los|las|un|una) (?=\S+$)/i,
  fr: /^((le|la|les|un|une|se) |[ls]['’])(?=\S+$)/i,
};
const SCRIPTS = [/\p{sc=Han}/u, /\p{sc=Latin}/u];
/** The share of a list that a language's word list must hold, and its lead over any other, for it to be the list's. */
const SURE = { share: 0.5, lead: 0.15 };

const bare = (word: string, code: string): string => (PARTICLES[code] ? word.replace(PARTICLES[code], '') : word);

/** Null for a word in another script than the language's. */
export function lemmasOf(
  words: string[],
  { code, sample }: LanguageDescriptor,
  language: Language,
  corrections: Corrections,
): (string | null)[] {
  const script = SCRIPTS.find((candidate) => candidate.test(sample));
  return words.map((written) => {
    if (script && !script.test(written)) return null;
    const word = bare(written, code);
    return corrections.lemmas.get(word.toLowerCase()) ?? (language.lemmaOf(word) || null);
  });
}

/** Null where the words fit no language, or two about equally. */
export function likeliestLanguage(words: string[], languages: Map<string, Language>): string | null {
  const shares = [...languages].map(([code, { lexicon }]) => {
    const listed = words.filter((word) => lexicon.isWord(bare(word, code).toLowerCase()));
    return { code, share: listed.length / words.length };
  });
  const [best, next] = shares.sort((a, b) => b.share - a.share);
  return best && best.share >= SURE.share && best.share - (next?.share ?? 0) >= SURE.lead ? best.code : null;
}
