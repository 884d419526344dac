import type { PartOfSpeech } from '../../../contract';

/** In data/en/meanings, a translation is kept under a synset's id or, for a word as a whole, under this key. */
export const generalKey = (word: string, pos: PartOfSpeech): string => `${word}/${pos}`;
