/** The user's own writing as counts, which is all that is kept of it. */
import type { PartOfSpeech } from '../../language/contract';

export type WordCount = [lemma: string, pos: PartOfSpeech, count: number];

export interface WrittenWord {
  count: number;
  /** How many documents hold it, and the place among them of the one that holds it most often. */
  documents: number;
  mostIn: number;
  /** The part of speech that it has most often in that document. */
  pos: PartOfSpeech;
}

/** The share of their lemmas that two texts have in common, from which on they are versions of one text. */
const SAME_TEXT = 0.75;

export function mergeCounts(documents: WordCount[][]): Map<string, WrittenWord> {
  const merged = new Map<string, WrittenWord & { most: number; last: number }>();
  documents.forEach((words, place) => {
    for (const [lemma, pos, count] of words) {
      let word = merged.get(lemma);
      if (!word) merged.set(lemma, (word = { count: 0, documents: 0, mostIn: place, pos, most: 0, last: -1 }));
      word.count += count;
      if (word.last !== place) word.documents++;
      word.last = place;
      if (count > word.most) Object.assign(word, { most: count, mostIn: place, pos });
    }
  });
  return merged;
}

export function timesWritten(merged: Map<string, WrittenWord>): Map<string, number> {
  return new Map([...merged].map(([lemma, { count }]) => [lemma, count]));
}

/** Goes by the words and not by the bytes, so that a paper's PDF, its source and its preprint are one text. */
export function sameTextAs(words: WordCount[]): (other: WordCount[]) => boolean {
  const lemmas = new Set(words.map(([lemma]) => lemma));
  return (other) => {
    let [shared, own, previous] = [0, 0, ''];
    // Counts are kept sorted, so a lemma's entries are neighbours.
    for (const [lemma] of other) {
      if (lemma === previous) continue;
      previous = lemma;
      if (lemmas.has(lemma)) shared++;
      else own++;
    }
    return shared >= SAME_TEXT * (lemmas.size + own);
  };
}
