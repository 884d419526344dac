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

/** An imported word that came with no date has a time near zero, so that any real edit wins over it. */
export function dateOf(editedAt: number | undefined): number | undefined {
  return editedAt && editedAt > 1e9 ? editedAt : undefined;
}
