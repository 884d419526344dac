/**
 * What a language provides. Each folder beside this file whose index.ts exports a `descriptor` is a language, and
 * nothing outside that folder names it.
 */

export const PARTS_OF_SPEECH = ['noun', 'verb', 'adjective', 'adverb', 'other'] as const;
export type PartOfSpeech = (typeof PARTS_OF_SPEECH)[number];

/** One running word. Numbers, symbols, URLs and code are not words and have no occurrence. */
export interface Occurrence {
  /** UTF-16 offsets into the text exactly as it was given. */
  start: number;
  end: number;
  /** The word as written, in lower case, composed, and without ligatures or invisible characters. */
  form: string;
  /** The dictionary form, under which the learner's knowledge is kept. Spelling variants share one. */
  lemma: string;
  pos: PartOfSpeech;
  name: boolean;
}

export interface Lexicon {
  /**
   * The lemma's place in the order in which learners come to know words, from 1, so that someone who knows n lemmas
   * probably knows those ranked up to n. Names hold no place. Infinity for a lemma that cannot be placed.
   */
  rank(lemma: string): number;
  /** Every ranked lemma, commonest first. */
  lemmas(): Iterable<string>;
  /** Zipf frequency (log10 of uses in a billion words) of a lower-case written form; 0 where no list has it. */
  frequency(form: string): number;
  /** Whether a lower-case form is a real word, as opposed to a fragment or typo that a frequency list may hold. */
  isWord(form: string): boolean;
  /** The lemmas that a transparent compound is made of, whose meaning follows from theirs. Otherwise empty. */
  parts(lemma: string): string[];
  /** The lemmas that this one is formed from by one affix that keeps their meaning. */
  bases?(lemma: string): string[];
  /** The antonym that a verb or adjective shows in its spelling: `specific` for `nonspecific`, nothing for `obtuse`. */
  opposite?(lemma: string): string | undefined;
}

export interface Language {
  lexicon: Lexicon;
  /** The words of one passage, in order and never overlapping. Time is linear in the text, whatever it holds. */
  analyze(passage: string): Occurrence[];
  /** The likeliest lemma of one word out of context, as a person would type it. */
  lemmaOf(word: string): string;
}

export interface Sense {
  pos?: PartOfSpeech;
  gloss: string;
  example?: string;
  /** The written form, where the sense is that form's and not the lemma's: `distressing`. */
  form?: string;
  /** Into the user's first language. */
  translation?: string;
  /** Lemmas and short paraphrases that mean much the same, the closest first. */
  synonyms?: string[];
  /** The lemma for what this is a kind of, or a way to do. */
  broader?: string;
  /** An emoji. */
  picture?: string;
}

/** All of it is plain text. */
export interface Entry {
  headword: string;
  pronunciation?: string;
  /** Of the word as a whole, where the first sense has no translation of its own. */
  translation?: string;
  /** Short facts. The card words each label. */
  facts: { label: 'gender' | 'simplified' | 'traditional' | 'hsk' | 'measure-words'; value: string }[];
  /** The likeliest first. Empty when only the parts explain the word. */
  senses: Sense[];
  /** The second sense fits the sentence nearly as well as the first. */
  closeCall?: boolean;
  /** What the word is built from: characters, or the members of a compound. */
  parts: { text: string; pronunciation?: string; gloss: string; translation?: string }[];
}

export interface WordInContext {
  lemma: string;
  pos: PartOfSpeech;
  /** The sentence, and the word's offsets in it. */
  sentence: string;
  start: number;
  end: number;
}

/** A word that was met in no sentence. */
export function outOfContext(lemma: string, pos: PartOfSpeech = 'other'): WordInContext {
  return { lemma, pos, sentence: lemma, start: 0, end: lemma.length };
}

export interface Dictionary {
  /** `word.lemma` may be a phrase. */
  lookUp(word: WordInContext, nativeLanguage?: string): Promise<Entry | undefined>;
  /** The phrases that begin with a word, with spaces or hyphens between their words. */
  phrasesFrom?(word: string): Promise<string[]>;
  /** In the language that the others are glossed in: what it can add to one of their senses, if it is sure which is meant. */
  translateGloss?(sense: Sense, nativeLanguage: string): Promise<Pick<Sense, 'translation' | 'picture'> | undefined>;
}

export interface Level {
  /** Stored in the user's settings, so it never changes. The `levels.yml` of each locale names it. */
  id: string;
  /** A reader at this level probably knows the lemmas ranked up to here. */
  vocabularySize: number;
}

export type DataUse =
  'frequencies' | 'forms' | 'names' | 'meanings' | 'translations' | 'pronunciation' | 'levels' | 'pictures';

export interface Credit {
  title: string;
  authors: string;
  licence: string;
  url: string;
  usedFor: DataUse[];
}

/** Reads one file of this language's pack. */
export type ReadPack = (file: string) => Promise<ArrayBuffer>;

/** Cheap to import: code and data of any weight load inside the two functions. */
export interface LanguageDescriptor {
  /** ISO 639-1, and the name of the folder. */
  code: string;
  /** Easiest first. */
  levels: Level[];
  defaultLevel: string;
  /** Whether a new user is assumed to be learning it. */
  learnedByDefault: boolean;
  /** Whether the script leaves word boundaries unwritten, so that the user may need to split or join words. */
  unspaced: boolean;
  /** A short paragraph to try clicks on, with words to mark at every level. */
  sample: string;
  credits: Credit[];
  /** The first languages that its dictionary translates into. */
  translatedInto?: string[];
  /** Whether these words may stand between a phrase's verb and the rest of it. */
  allowsGap?(between: Occurrence[], rest: string[], endsClause: boolean): boolean;
  load(read: ReadPack): Promise<Language>;
  loadDictionary(read: ReadPack): Promise<Dictionary>;
}

/** What `build` in a language's pack-builder.ts returns: the pack's files by name. It runs in Node at build time. */
export type PackFiles = Record<string, Uint8Array>;
