/**
 * The English dictionary's files. Synonyms share a meaning, so each meaning is stored once, as a numbered line, and a
 * file of translations has the same numbers. A headword's translation as a whole is a line past the last meaning.
 */
import { PARTS_OF_SPEECH, type PartOfSpeech } from '../../contract';

export const HEADWORD_SHARDS = 'headwords';
export const MEANINGS_FILE = 'meanings.bin';
export const WORD_PARTS_FILE = 'word-parts.json';
export const translationsFile = (code: string): string => `translations-${code}.bin`;

export const TRANSLATED_INTO = 'ar de es fr id it ja ko nl pl pt ru tr zh'.split(' ');

/** `count` is the sense's uses in tagged text. scripts/packs/meanings/clues.ts describes `clues`. */
export type StoredSense = [line: number, count?: number, clues?: string];

export interface Headword {
  senses: StoredSense[];
  pronunciation?: string;
  /** The line of the word's translation as a whole. */
  general?: Partial<Record<PartOfSpeech, number>>;
  /** What follows this word in each phrase that it begins. */
  phrases?: string[];
}

export interface Meaning {
  pos: PartOfSpeech;
  gloss: string;
  examples: string[];
  /** The words that have this meaning, the most typical first. A `*` follows one that usually means something else. */
  members: string[];
  /** Plain words for nearly the same thing, and perhaps a short paraphrase. */
  close: string[];
  /** A plain word for what this is a kind of. */
  broader: string;
  /** Stems from the meanings that are linked to this one. */
  related: string[];
  /** How many of Wiktionary's languages translate it, with a share for the meaning that it derives from. */
  spread: number;
  picture: string;
}

export function encodeMeaning(meaning: Meaning): string {
  const { pos, gloss, examples, members, close, broader, related, spread, picture } = meaning;
  const lists = [members, examples, close, related].map((list) => list.join('|'));
  return [PARTS_OF_SPEECH.indexOf(pos), gloss, ...lists, broader, spread || '', picture].join('\t').trimEnd();
}

export function decodeMeaning(line: string): Meaning {
  const [pos, gloss = '', members, examples, close, related, broader = '', spread = 0, picture = ''] = line.split('\t');
  const list = (field?: string): string[] => (field ? field.split('|') : []);
  return {
    pos: PARTS_OF_SPEECH[Number(pos)]!,
    gloss,
    examples: list(examples),
    members: list(members),
    close: list(close),
    broader,
    related: list(related),
    spread: Number(spread),
    picture,
  };
}
