/** What the learner model keeps besides the words themselves. */
import type { Evidence } from '../learner/evidence';
import { placementEvidence, type PlacementAnswer } from '../learner/placement';
import { database, type ModelRow, type PlacementRow, type SizeRow } from './database';
import { putEdited } from './edit-time';

/** The most recent are kept. */
const MOST_READ_WORDS = 15_000;
/** Short reads, so that a click's write never waits long behind one. */
const PAGE_SIZE = 400;

export function loadModel(language: string): Promise<ModelRow | undefined> {
  return database.models.get(language);
}

export async function saveModel(row: ModelRow): Promise<void> {
  await database.models.put(row);
}

export async function languagesWithNextFit(): Promise<string[]> {
  return (await database.models.toArray()).filter(({ next }) => next).map(({ language }) => language);
}

export function loadPlacement(language: string): Promise<PlacementRow | undefined> {
  return database.placements.get(language);
}

export async function savePlacement(language: string, answers: PlacementAnswer[]): Promise<void> {
  await putEdited(database.placements, [{ language, answers }]);
}

/** Adds words that were read and left alone, each with whether it had no mark. Only a user who clicks leaves any. */
export function saveReading(language: string, shownAsKnown: Map<string, boolean>): Promise<void> {
  return database.transaction('rw', ['readings', 'words'], async () => {
    const corrections = database.words.where('[language+evidence+lemma]');
    if (!(await corrections.between([language, 'correction', ''], [language, 'correction', []]).first())) return;
    const editedAt = Date.now();
    const words = (await database.readings.get(language))?.words ?? new Map<string, number>();
    for (const [lemma, known] of shownAsKnown) {
      words.delete(lemma);
      words.set(lemma, known ? editedAt : -editedAt);
    }
    for (const lemma of words.keys()) if (words.size > MOST_READ_WORDS) words.delete(lemma);
    await database.readings.put({ language, words, editedAt });
  });
}

/** The evidence from `since` on, one piece a lemma. A statement replaces an answer, and either replaces reading. */
export async function loadEvidence(
  language: string,
  since: number,
  isStated: (lemma: string) => boolean,
): Promise<Evidence[]> {
  const evidence = new Map<string, Evidence>();
  const add = (piece: Evidence): unknown => piece.at >= since && evidence.set(piece.lemma, piece);
  for (const [lemma, time] of (await database.readings.get(language))?.words ?? []) {
    if (!isStated(lemma)) add({ lemma, known: time > 0, kind: 'left-alone', at: Math.abs(time) });
  }
  const placement = await loadPlacement(language);
  if (placement)
    placementEvidence(placement.answers, placement.editedAt)
      .filter(({ lemma }) => !isStated(lemma))
      .forEach(add);

  for (let after = [language, '', '']; ;) {
    const rows = await database.words
      .where('[language+evidence+lemma]')
      .between(after, [language, []], false)
      .limit(PAGE_SIZE)
      .toArray();
    for (const { lemma, status, evidence: kind, editedAt } of rows) {
      add({ lemma, known: status === 'known', kind: kind!, at: editedAt });
      after = [language, kind!, lemma];
    }
    if (rows.length < PAGE_SIZE) return [...evidence.values()];
  }
}

export function loadSizes(language: string): Promise<SizeRow[]> {
  return database.sizes.where({ language }).toArray();
}

/** A day keeps its last figure. */
export async function saveSize(language: string, size: number): Promise<void> {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  await database.sizes.put({ language, day, size, editedAt: now.getTime() });
}
