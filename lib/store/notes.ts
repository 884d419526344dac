import { database } from './database';

export interface NoteRow {
  language: string;
  lemma: string;
  /** Null once the user has removed it. */
  note: string | null;
  editedAt: number;
}

const notes = database.table<NoteRow, [language: string, lemma: string]>('notes');

export async function loadNote(language: string, lemma: string): Promise<string> {
  return (await notes.get([language, lemma]))?.note ?? '';
}

/** An empty note removes it. */
export async function saveNote(language: string, lemma: string, note: string): Promise<void> {
  await database.transaction('rw', notes, async () => {
    const before = await notes.get([language, lemma]);
    const editedAt = Math.max(Date.now(), (before?.editedAt ?? 0) + 1);
    await notes.put({ language, lemma, note: note || null, editedAt });
  });
}
