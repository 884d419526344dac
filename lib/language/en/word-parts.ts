/** Takes apart words that are too new for any dictionary: `unfollowable`, `doomscroll`. */
import type { WordList } from '../alphabetic/word-list';

const PREFIX = /^(?:un|non|re|pre|post|mis|over|under|anti|multi|sub|inter|micro|mega|semi|super|cyber|auto|de|co)/;
const SUFFIX = /(?:ability|able|ization|ize|ify|ness|less|ful|like|ish|ism|ist|ing|ed|er|ly)$/;
const LENGTH = { least: 7, most: 24, ofPart: 4 };
const MOST_AFFIXES = 2;
/** Rare words turn up inside others by chance. */
const RAREST_PART = 10_000;

function split(word: string, isPart: (text: string) => boolean, affixes: number): string[] {
  if (isPart(word)) return [word];
  const stem = word.replace(SUFFIX, '');
  const bases = [
    word.replace(PREFIX, ''),
    ...(stem === word ? [] : [stem, `${stem}e`, stem.replace(/i$/, 'y').replace(/(.)\1$/, '$1')]),
  ];
  for (const base of affixes > 0 ? bases : []) {
    const parts = base === word ? [] : split(base, isPart, affixes - 1);
    if (parts.length > 0) return parts;
  }
  for (let joint = LENGTH.ofPart; joint <= word.length - LENGTH.ofPart; joint++) {
    const halves = [word.slice(0, joint), word.slice(joint)];
    if (halves.every(isPart)) return halves;
  }
  return [];
}

export function partsOfNewWord(lemma: string, words: WordList): string[] {
  if (lemma.length < LENGTH.least || lemma.length > LENGTH.most || words.isWord(lemma) || words.rank(lemma) < Infinity)
    return [];
  return split(lemma, (text) => text.length >= LENGTH.ofPart && words.rank(text) <= RAREST_PART, MOST_AFFIXES);
}
