import type { Status } from '../learner/status';

/** A word as it leaves Wordlight. All of it is plain text. */
export interface ExportedWord {
  language: string;
  lemma: string;
  status: Status;
  editedAt: number;
  /** The dictionary's. */
  meaning: string;
  /** The user's own. */
  note: string;
  sentence: string;
  title: string;
  url: string;
}
