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

const scopeOf = (language: string): string => `model:${language}`;

/**
 * Starts the prediction afresh, as choosing a level does. It sets aside only the span of time that the evidence here
 * covers, so that the older evidence of a backup that is restored later still counts.
 */
export async function setEvidenceAside(language: string): Promise<void> {
  const from = (await allEvidence(language)).reduce((first, { at }) => Math.min(first, at), Infinity);
  const row = { scope: scopeOf(language), name: `set aside from ${from}`, value: from };
  if (from < Infinity) await putEdited(database.settings, [row]);
}

/** The evidence that counts, one piece a lemma. A statement replaces an answer, and either replaces reading. */
export async function loadEvidence(language: string, isStated: (lemma: string) => boolean): Promise<Evidence[]> {
  const setAside = await database.settings.where({ scope: scopeOf(language) }).toArray();
  const counted = (await allEvidence(language, isStated)).filter(({ at }) =>
    setAside.every(({ value: from, editedAt }) => at < Number(from) || at >= editedAt),
  );
  return [...new Map(counted.map((piece) => [piece.lemma, piece])).values()];
}

/** The weakest kind first. */
async function allEvidence(language: string, isStated?: (lemma: string) => boolean): Promise<Evidence[]> {
  const [reading, placement] = await Promise.all([database.readings.get(language), loadPlacement(language)]);
  const read = [...(reading?.words ?? [])].map(([lemma, time]): Evidence => ({
    lemma,
    known: time > 0,
    kind: 'left-alone',
    at: Math.abs(time),
  }));
  const answered = placement ? placementEvidence(placement.answers, placement.editedAt) : [];
  const evidence = [...read, ...answered].filter(({ lemma }) => !isStated?.(lemma));

  for (let after = [language, '', '']; ;) {
    const rows = await database.words
      .where('[language+evidence+lemma]')
      .between(after, [language, []], false)
      .limit(PAGE_SIZE)
      .toArray();
    for (const { lemma, status, evidence: kind, editedAt } of rows) {
      evidence.push({ lemma, known: status === 'known', kind: kind!, at: editedAt });
      after = [language, kind!, lemma];
    }
    if (rows.length < PAGE_SIZE) return evidence;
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
