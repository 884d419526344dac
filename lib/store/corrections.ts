import { type Corrections, noCorrections } from '../analysis/corrections';
import { type CorrectionRow, database } from './database';
import { putEdited } from './edit-time';

export async function loadCorrections(language: string): Promise<Corrections> {
  const corrections = noCorrections();
  for (const { kind, text, words } of await database.corrections.where({ language }).toArray()) {
    if (words && kind === 'cut') corrections.cuts.set(text, words);
    if (words?.[0] && kind === 'lemma') corrections.lemmas.set(text, words[0]);
  }
  return corrections;
}

export async function saveCorrection(correction: Omit<CorrectionRow, 'editedAt'>): Promise<void> {
  await putEdited(database.corrections, [correction]);
}
