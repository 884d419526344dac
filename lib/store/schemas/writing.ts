import type { WordCount } from '../../learner/writing/counts';
import type { WritingEvidence } from '../../learner/writing/evidence';

/** One text that the user wrote. A removed one keeps its row, without title or words, so that backups merge. */
export interface WritingRow {
  language: string;
  /** A hash of the counts, so that two computers give one text the same row. */
  id: string;
  title: string;
  runningWords: number;
  words: WordCount[] | null;
  editedAt: number;
}

/** A language's `writings` added up. It follows from them, and is kept so that a cold worker reads one row. */
export interface WrittenRow extends WritingEvidence {
  language: string;
  /** Which rows it was made from. It is made again when they differ, as after a restore. */
  basis: string;
  /** In the order of `counts`: how many documents hold the word, and which of `titles` holds it most often. */
  documents: Uint32Array;
  mostIn: Uint32Array;
  titles: string[];
}

export const writingStores = {
  writings: '[language+id], [language+editedAt+id]',
  written: 'language',
};
