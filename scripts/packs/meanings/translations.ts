/** Chooses one language's words for each sense, from its wordnets and its bilingual dictionaries. */
import { generalKey } from '../../../lib/language/en/build/meanings/keys';
import type { PartOfSpeech } from '../../../lib/language/contract';
import { append } from '../sources';
import type { Synset, WordNet } from './synsets';
import type { Translated } from './word-dictionaries';

export interface Sources {
  /** Words by synset, and how far each source is trusted. */
  wordnets: { words: Map<string, string[]>; trust: number }[];
  dictionary: Translated[];
  frequencies: Map<string, number>;
  /** Gives a word's usual spelling, or nothing for a string that is not a word of the language. */
  tidy(word: string): string;
}

const MOST_WORDS = 2;
/** A word is left out if it scores this far below the best. */
const SCORE_GAP = 1.3;

/** `headwords` gives the parts of speech of each English word that needs translating. */
export function translate(
  { senses }: WordNet,
  headwords: Map<string, PartOfSpeech[]>,
  { wordnets, dictionary, frequencies, tidy }: Sources,
): Map<string, string[]> {
  const entries = new Map<string, Translated[]>();
  for (const entry of dictionary) append(entries, entry.english, entry);
  const wordsFor = (english: string, pos: PartOfSpeech): string[] => {
    const fitting = (entries.get(english) ?? []).filter((entry) => !entry.pos || entry.pos === pos);
    const words = fitting.sort((a, b) => Number(!a.pos) - Number(!b.pos)).flatMap((entry) => entry.words);
    // Large dictionaries are full of trade terms, which should not come first.
    const isObscure = (word: string): number =>
      Number(!word.includes(' ') && (frequencies.get(word.toLowerCase()) ?? 0) < 2);
    return [...new Set(words.map(tidy))].filter(Boolean).sort((a, b) => isObscure(a) - isObscure(b));
  };

  function wordsOfSynset({ id, pos, members }: Synset): string[] {
    const scores = new Map<string, number>();
    const add = (word: string, score: number): unknown => word && scores.set(word, (scores.get(word) ?? 0) + score);
    for (const { words, trust } of wordnets) for (const word of new Set(words.get(id)?.map(tidy))) add(word, trust);
    // A dictionary's word belongs to this sense if it translates a word with no other sense, or two of the synonyms.
    const votes = new Map<string, number>();
    for (const member of members) {
      const all = senses.get(member) ?? [];
      const stated = entries.get(member)?.every((entry) => entry.pos);
      const onlySense = all.filter(({ synset }) => !stated || synset.pos === pos).length === 1;
      wordsFor(member, pos).forEach((word, place) => {
        votes.set(word, (votes.get(word) ?? 0) + (onlySense && place < MOST_WORDS ? 2 : 1) + 0.5 / (place + 1.1));
      });
    }
    for (const [word, vote] of votes) if (vote >= 2 || scores.has(word)) add(word, Math.min(2, vote / 2));
    // Wordnets made by machine leave some English untranslated.
    for (const member of members) if (!frequencies.has(member)) scores.delete(member);
    const ranked = [...scores]
      .map(([word, score]) => ({ word, score: score + Math.min(4.5, frequencies.get(word.toLowerCase()) ?? 1) / 3 }))
      .sort((a, b) => b.score - a.score);
    return ranked.filter(({ score }) => score > ranked[0]!.score - SCORE_GAP).map(({ word }) => word);
  }

  const rows = new Map<string, string[]>();
  for (const [english, kinds] of headwords) {
    const all = senses.get(english) ?? [];
    for (const { synset } of all) if (!rows.has(synset.id)) rows.set(synset.id, wordsOfSynset(synset));
    for (const pos of kinds) {
      // The word's own translation stands in where its commonest sense has none.
      const first = all.find(({ synset }) => synset.pos === pos);
      if (!first || !rows.get(first.synset.id)![0]) rows.set(generalKey(english, pos), wordsFor(english, pos));
    }
  }
  return new Map([...rows].flatMap(([key, words]) => (words[0] ? [[key, words.slice(0, MOST_WORDS)]] : [])));
}
