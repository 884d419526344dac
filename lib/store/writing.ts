/** The texts that the user wrote, as counts. */
import type { Lexicon } from '../language/contract';
import { mergeCounts, timesWritten, type WordCount } from '../learner/writing/counts';
import { evidenceOf } from '../learner/writing/evidence';
import { database, type WritingRow, type WrittenRow } from './database';
import { putEdited } from './edit-time';

export type Writing = WritingRow & { words: WordCount[] };
type Version = [language: string, editedAt: number, id: string];

const writings = database.table<WritingRow, [language: string, id: string]>('writings');
const written = database.table<WrittenRow, string>('written');

/** Each new text is compared with all the others, which are therefore read only once. */
const remembered = new Map<string, WritingRow>();

/** The oldest first. Reads the index alone. */
async function versionsOf(language: string): Promise<Version[]> {
  const rows = writings.where('[language+editedAt+id]').between([language], [language, []]);
  return (await rows.keys()) as unknown as Version[];
}

async function rowsOf(versions: Version[]): Promise<Writing[]> {
  const rows: Writing[] = [];
  for (const [language, editedAt, id] of versions) {
    let row = remembered.get(language + id);
    if (row?.editedAt !== editedAt) row = await writings.get([language, id]);
    if (row) remembered.set(language + id, row);
    if (row?.words) rows.push(row as Writing);
  }
  return rows;
}

export async function loadWritings(language: string): Promise<Writing[]> {
  return rowsOf(await versionsOf(language));
}

export function saveWriting(row: Omit<WritingRow, 'editedAt'>): Promise<void> {
  return putEdited(writings, [row]);
}

export async function loadWritten(language: string, lexicon: Lexicon | Promise<Lexicon>): Promise<WrittenRow> {
  const [versions, stored] = await Promise.all([versionsOf(language), written.get(language)]);
  const basis = versions.join();
  if (stored?.basis === basis) return stored;

  const rows = await rowsOf(versions);
  const merged = mergeCounts(rows.map(({ words }) => words));
  const counts = timesWritten(merged);
  const row = {
    language,
    basis,
    ...evidenceOf(counts, await lexicon),
    documents: Uint32Array.from(counts.keys(), (lemma) => merged.get(lemma)!.documents),
    mostIn: Uint32Array.from(counts.keys(), (lemma) => merged.get(lemma)!.mostIn),
    titles: rows.map(({ title }) => title),
  };
  if (stored || versions.length > 0) await written.put(row);
  return row;
}
