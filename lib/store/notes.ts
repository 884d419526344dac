import { database, type WordRow } from './database';
import { putEdited } from './edit-time';
import { readRows } from './word-rows';

export interface NoteRow {
  language: string;
  lemma: string;
  /** Null once the user has removed it. */
  note: string | null;
  editedAt: number;
}

const notes = database.table<NoteRow, [language: string, lemma: string]>('notes');

/** A translation that came with an import stands in for a note, until the user writes or removes one. */
export function noteOn(word: WordRow | undefined, own: NoteRow | undefined): string {
  return (own ? own.note : word?.meaning) ?? '';
}

export async function loadNote(language: string, lemma: string): Promise<string> {
  const [[word], own] = await Promise.all([readRows([{ language, lemma }]), notes.get([language, lemma])]);
  return noteOn(word, own);
}

export async function loadNotes(language: string): Promise<Map<string, NoteRow>> {
  return new Map((await notes.where({ language }).toArray()).map((row) => [row.lemma, row]));
}

/** An empty note removes it. */
export function saveNote(language: string, lemma: string, note: string): Promise<void> {
  return putEdited(notes, [{ language, lemma, note: note || null }]);
}
