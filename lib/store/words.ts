import { effectOf, type ImportedWord } from '../exchange/import/plan';
import type { Status } from '../learner/status';
import { database, type EditRow, type WordRow } from './database';
import { timeAfter } from './edit-time';
import { PRIVATE } from './history';
import { eraseRows, readRows, WORD_TABLES, writeRows } from './word-rows';

export interface StatusChange {
  language: string;
  lemma: string;
  status: Status | null;
}

export type Statement = StatusChange & Pick<WordRow, 'encounter' | 'evidence'>;

const TABLES = [...WORD_TABLES, 'edits'];

export async function loadStatuses(language: string): Promise<Map<string, Status>> {
  const statuses = new Map<string, Status>();
  for (const row of await database.statusBuckets.where({ language }).toArray()) {
    row.statuses.forEach((status, lemma) => statuses.set(lemma, status));
  }
  return statuses;
}

export function loadWords(language: string, lemmas: string[]): Promise<(WordRow | undefined)[]> {
  return readRows(lemmas.map((lemma) => ({ language, lemma })));
}

/** Writes the rows as one step, and resolves to the id that undoes it. */
async function commit(
  steps: { before: WordRow | undefined; row: WordRow }[],
  editedAt: number,
  prefix = '',
): Promise<string> {
  const edit = crypto.randomUUID();
  const id = prefix + edit;
  if (steps.length === 0) return id;
  await writeRows(steps.map(({ row }) => ({ ...row, edit })));
  const changes = steps.map(({ before, row: { language, lemma, status } }) => ({
    language,
    lemma,
    before,
    after: status,
  }));
  return database.edits.add({ id, editedAt, changes });
}

/** Saves the changes as one step, and resolves to the id that undoes it once they are on disk. */
export function saveStatuses(changes: Statement[], isPrivate = false): Promise<string> {
  return database.transaction('rw', TABLES, async () => {
    const stored = await readRows(changes);
    const editedAt = timeAfter(stored);
    const steps = changes.map(({ language, lemma, status, encounter, evidence }, index) => {
      const before = stored[index];
      // A removal takes the sentence and its address with it.
      const kept = status ? (encounter ?? before?.encounter) : undefined;
      const row = { language, lemma, status, encounter: kept, evidence, editedAt };
      return { before, row: status && before?.meaning ? { ...row, meaning: before.meaning } : row };
    });
    return commit(steps, editedAt, isPrivate ? PRIVATE : '');
  });
}

/** A word keeps its file's date, or none, so that it does not beat the user's own edit on another computer. */
export function saveImport(words: ImportedWord[], overrule: boolean): Promise<{ edit: string; saved: StatusChange[] }> {
  return database.transaction('rw', TABLES, async () => {
    const stored = await readRows(words);
    const now = Date.now();
    const steps = words.flatMap((word, index) => {
      const before = stored[index];
      const effect = effectOf(word, before);
      if (effect === 'same' || (effect === 'kept' && !overrule)) return [];
      const { language, lemma, status, at = 0 } = word;
      const editedAt = Math.max(Math.min(at, now), (before?.editedAt ?? 0) + 1);
      const row: WordRow = { language, lemma, status, editedAt, imported: true };
      const [encounter, meaning] = [before?.encounter ?? word.encounter, word.meaning ?? before?.meaning];
      return { before, row: Object.assign(row, encounter && { encounter }, meaning && { meaning }) };
    });
    return { edit: await commit(steps, now), saved: steps.map(({ row }) => row) };
  });
}

export async function loadEdits(offset: number, count: number): Promise<{ total: number; edits: EditRow[] }> {
  const newestFirst = database.edits.orderBy('editedAt').reverse();
  const edits = await newestFirst
    .filter(({ id }) => !id.startsWith(PRIVATE))
    .offset(offset)
    .limit(count)
    .toArray();
  return {
    total: (await database.edits.count()) - (await database.edits.where('id').startsWith(PRIVATE).count()),
    edits,
  };
}

/**
 * Puts back what an edit replaced, except for words edited again since. An undo is a new edit, so that it wins over
 * a backup made in between. With `traceless`, the rows become exactly what they were. So they do for an edit that no
 * backup holds, or the removals that it left would win over the words of an older backup or another computer.
 */
export function undoEdit(id: string, traceless: boolean, backedUpAt = Infinity): Promise<StatusChange[]> {
  return database.transaction('rw', TABLES, async () => {
    const edit: EditRow | undefined = await database.edits.get(id);
    if (!edit) return [];
    const current = await readRows(edit.changes);
    const editedAt = timeAfter(current);
    // A row outlasts the edit, so it does not say that the window was private.
    const isUntouched = (row: WordRow | undefined): boolean => row?.edit === id.replace(PRIVATE, '');
    const undone = edit.changes.filter((_, index) => isUntouched(current[index]));
    const imported = current.find(isUntouched)?.imported;
    const restored = undone.map(({ language, lemma, before }) => ({
      // What an undone import leaves behind must not stand in the way of the next.
      ...(before ?? { language, lemma, status: null, imported }),
      editedAt,
    }));
    if (traceless || backedUpAt < edit.editedAt) {
      await eraseRows(undone);
      await writeRows(undone.flatMap(({ before }) => before ?? []));
    } else {
      await writeRows(restored);
    }
    await database.edits.delete(id);
    return restored.map(({ language, lemma, status }) => ({ language, lemma, status }));
  });
}
