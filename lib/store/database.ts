/** The extension's own IndexedDB. docs/storage.md describes each table and what may change between releases. */
import { Dexie, type Table } from 'dexie';
import type { Status } from '../learner/status';
import { dictionariesStores } from './schemas/dictionaries';
import { exchangeStores } from './schemas/exchange';
import { readingListStores } from './schemas/reading-list';
import { writingStores } from './schemas/writing';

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
  changes: { language: string; lemma: string; before: WordRow | undefined }[];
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

export const database = new Dexie('wordlight', { chromeTransactionDurability: 'strict' }) as Dexie & {
  words: Table<WordRow, [language: string, lemma: string]>;
  statusBuckets: Table<StatusBucketRow, [language: string, bucket: number]>;
  edits: Table<EditRow, string>;
  corrections: Table<CorrectionRow, [language: string, kind: string, text: string]>;
  settings: Table<SettingRow, [scope: string, name: string]>;
};

database.version(1).stores({
  words: '[language+lemma]',
  statusBuckets: '[language+bucket]',
  edits: 'id, editedAt',
  corrections: '[language+kind+text]',
  settings: '[scope+name]',
  positions: 'fingerprint',
  ...readingListStores,
  ...writingStores,
  ...dictionariesStores,
  ...exchangeStores,
});
