import type { Lexicon } from '../contract';
import type { Reading } from './form-record';
import type { Token } from './scan';
import type { WordList } from './word-list';

/** A word while it is being analysed. */
export interface Word extends Token {
  /** What it can be, the likeliest first. Never empty. */
  readings: Reading[];
  /** Whether the readings come from the word list or follow from it, as opposed to being guessed from the ending. */
  listed: boolean;
  /** Its place among the passage's tokens. */
  index: number;
  opensSentence: boolean;
  /** Whether punctuation or the passage's end comes next. */
  closesClause: boolean;
  reading: Reading;
  name: boolean;
}

/** All that the analyser knows about a language beyond its word list. Everything is optional. */
export interface Grammar extends Pick<Lexicon, 'bases' | 'opposite'> {
  /** Forms that are not words after an apostrophe: the `s` of `owner's`. */
  clitics?: Set<string>;
  /** Forms that are not words before a hyphen: the `non` of `non-smoker`. */
  prefixes?: Set<string>;
  /** Whether every noun has a capital, so that a capital says nothing about names. */
  capitalNouns?: boolean;
  /** For such a language, whether the word before shows a capitalised word to be a name, or a common noun. */
  announces?(before: Word): 'name' | 'noun' | undefined;
  /** Endings that make an unlisted word a term, not a name, where its capital says nothing. */
  termEndings?: RegExp;
  /** Readings of a form that the list lacks but that is built from listed words. */
  derive?(form: string, words: WordList): Reading[];
  /** What the writer of an unlisted form may have meant, if it is a slip or a playful spelling. */
  respellings?(form: string): string[];
  /** The members of a transparent compound. */
  parts?(lemma: string): string[];
  /** Sets each word's `reading` in the light of its context. It starts as the likeliest one. */
  choose?(found: Word[], tokens: Token[]): void;
}

export function wordSet(spaced: string): Set<string> {
  return new Set(spaced.split(/\s+/));
}
