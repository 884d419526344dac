import { hash } from '../language/table';
import type { Status } from '../learner/status';
import { database, type EditRow, type WordRow } from './database';

export interface StatusChange {
  language: string;
  lemma: string;
  status: Status | null;
}

export type Statement = StatusChange & Pick<WordRow, 'encounter' | 'evidence'>;

const BUCKET_COUNT = 64;
const TABLES = ['words', 'statusBuckets', 'edits'];

export async function loadStatuses(language: string): Promise<Map<string, Status>> {
  const statuses = new Map<string, Status>();
  for (const row of await database.statusBuckets.where({ language }).toArray()) {
    row.statuses.forEach((status, lemma) => statuses.set(lemma, status));
  }
  return statuses;
}

export function loadWords(language: string, lemmas: string[]): Promise<(WordRow | undefined)[]> {
  return database.words.bulkGet(lemmas.map((lemma) => [language, lemma]));
}

async function updateBuckets(changes: StatusChange[]): Promise<void> {
  const byBucket = new Map<string, StatusChange[]>();
  for (const change of changes) {
    const key = JSON.stringify([change.language, hash(change.lemma) % BUCKET_COUNT]);
    (byBucket.get(key) ?? byBucket.set(key, []).get(key)!).push(change);
  }
  for (const [key, inBucket] of byBucket) {
    const [language, bucket] = JSON.parse(key) as [string, number];
    const statuses = (await database.statusBuckets.get([language, bucket]))?.statuses ?? new Map<string, Status>();
    for (const { lemma, status } of inBucket) {
      if (status) statuses.set(lemma, status);
      else statuses.delete(lemma);
    }
    await database.statusBuckets.put({ language, bucket, statuses });
  }
}

/** Later than every row that it replaces, even if the clock was set back. */
function timeAfter(rows: (WordRow | undefined)[]): number {
  return rows.reduce((time, row) => Math.max(time, (row?.editedAt ?? 0) + 1), Date.now());
}

/** Saves the changes as one step, and resolves to the id that undoes it once they are on disk. */
export function saveStatuses(changes: Statement[]): Promise<string> {
  return database.transaction('rw', TABLES, async () => {
    const before = await database.words.bulkGet(changes.map(({ language, lemma }) => [language, lemma]));
    const [id, editedAt] = [crypto.randomUUID(), timeAfter(before)];
    if (changes.length === 0) return id;
    await database.words.bulkPut(
      changes.map((change, index) => ({
        ...before[index],
        ...change,
        encounter: change.encounter ?? before[index]?.encounter,
        evidence: change.evidence,
        edit: id,
        editedAt,
      })),
    );
    await updateBuckets(changes);
    return database.edits.add({
      id,
      editedAt,
      changes: changes.map(({ language, lemma, status }, index) => ({
        language,
        lemma,
        before: before[index],
        after: status,
      })),
    });
  });
}

export async function loadEdits(offset: number, count: number): Promise<{ total: number; edits: EditRow[] }> {
  const edits = await database.edits.orderBy('editedAt').reverse().offset(offset).limit(count).toArray();
  return { total: await database.edits.count(), edits };
}

/**
 * Puts back what an edit replaced, except for words edited again since. An undo is a new edit, so that it wins over
 * a backup made in between. With `traceless`, the rows become exactly what they were.
 */
export function undoEdit(id: string, traceless: boolean): Promise<StatusChange[]> {
  return database.transaction('rw', TABLES, async () => {
    const edit: EditRow | undefined = await database.edits.get(id);
    if (!edit) return [];
    const current = await database.words.bulkGet(edit.changes.map(({ language, lemma }) => [language, lemma]));
    const undone = edit.changes.filter((_, index) => current[index]?.edit === id);
    const editedAt = timeAfter(current);
    const restored = undone.map(({ language, lemma, before }) => ({ language, lemma, status: null, ...before }));
    if (traceless) {
      await database.words.bulkDelete(undone.map(({ language, lemma }) => [language, lemma]));
      await database.words.bulkPut(undone.flatMap(({ before }) => before ?? []));
    } else {
      await database.words.bulkPut(restored.map((row) => ({ ...row, editedAt })));
    }
    await updateBuckets(restored);
    await database.edits.delete(id);
    return restored.map(({ language, lemma, status }) => ({ language, lemma, status }));
  });
}
