/** The extension's own IndexedDB. docs/storage.md describes each table and what may change between releases. */
import { Dexie, type Table } from 'dexie';
import type { EvidenceKind } from '../learner/evidence';
import type { Fit } from '../learner/fit';
import type { PlacementAnswer } from '../learner/placement';
import type { Status } from '../learner/status';
import type { WordCount } from '../learner/writing/counts';
import type { WritingEvidence } from '../learner/writing/evidence';

/** Every edit has a time, and a removal is an edit too, so that two copies can be merged row by row. */
interface Edited {
  editedAt: number;
}

/** Where the user met a word. */
export interface Encounter {
  sentence: string;
  url: string;
  title: string;
}

export interface WordRow extends Edited {
  language: string;
  lemma: string;
  /** Null once the user has withdrawn what they said. */
  status: Status | null;
  encounter?: Encounter;
  /** How the user came to say it. Without this, it counts as one of a list. */
  evidence?: EvidenceKind;
  /** A translation that came with an import. */
  meaning?: string;
  /** The status came from another tool, so a later import may replace it. */
  imported?: boolean;
  /** The edit that made the row what it is, and can undo it. */
  edit?: string;
}

/** A copy of some of the words' statuses, kept in step with them. A cold worker reads these few rows, not 50,000. */
export interface StatusBucketRow {
  language: string;
  bucket: number;
  statuses: Map<string, Status>;
}

/** One step that can be undone. */
export interface EditRow extends Edited {
  id: string;
  changes: { language: string; lemma: string; before: WordRow | undefined; after: Status | null }[];
}

/** It follows from the other tables, and is kept so that a cold worker fits nothing. */
export interface ModelRow {
  language: string;
  fit: Fit;
  unsettled: Map<string, Status | null>;
  /** The fit that takes over when the next page opens. */
  next?: Fit;
}

/** The latest placement test. */
export interface PlacementRow extends Edited {
  language: string;
  answers: PlacementAnswer[];
}

export interface ReadingRow extends Edited {
  language: string;
  /** When each word was last read and left alone, the oldest first. The time is negative if it had a mark. */
  words: Map<string, number>;
}

export interface SizeRow extends Edited {
  language: string;
  /** The user's own date, as midnight UTC. */
  day: number;
  size: number;
}

export interface CorrectionRow extends Edited {
  language: string;
  kind: 'lemma' | 'cut';
  text: string;
  /** The one right lemma, or the words of the cut. Null once withdrawn. */
  words: string[] | null;
}

export interface SettingRow extends Edited {
  /** Empty for a general setting, otherwise `language:CODE` or `site:HOST`. */
  scope: string;
  name: string;
  value: unknown;
}

/** One text that the user wrote. A removed one keeps its row, without title or words, so that backups merge. */
export interface WritingRow extends Edited {
  language: string;
  /** A hash of the counts, so that two computers give one text the same row. */
  id: string;
  title: string;
  runningWords: number;
  words: WordCount[] | null;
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

export const database = new Dexie('wordlight', { chromeTransactionDurability: 'strict' }) as Dexie & {
  words: Table<WordRow, [language: string, lemma: string]>;
  statusBuckets: Table<StatusBucketRow, [language: string, bucket: number]>;
  edits: Table<EditRow, string>;
  models: Table<ModelRow, string>;
  placements: Table<PlacementRow, string>;
  readings: Table<ReadingRow, string>;
  sizes: Table<SizeRow, [language: string, day: number]>;
  corrections: Table<CorrectionRow, [language: string, kind: string, text: string]>;
  settings: Table<SettingRow, [scope: string, name: string]>;
};

database.version(1).stores({
  words: '[language+lemma], [language+evidence+lemma]',
  statusBuckets: '[language+bucket]',
  edits: 'id, editedAt',
  models: 'language',
  placements: 'language',
  readings: 'language',
  sizes: '[language+day]',
  corrections: '[language+kind+text]',
  settings: '[scope+name]',
  positions: 'fingerprint',
  textBuckets: 'bucket',
  termPages: '[language+page]',
  readMarks: 'url, read',
  fetchJobs: 'url',
  writings: '[language+id], [language+editedAt+id]',
  written: 'language',
  notes: '[language+lemma]',
  dictionaries: '++id, language',
  dictionaryBuckets: '[dictionary+bucket]',
  onlineReplies: '[service+language+word], fetchedAt',
  wordBlocks: '[language+block]',
  // Holds one row from the first opening on, so a database without it is new or has been lost.
  opened: '',
});
