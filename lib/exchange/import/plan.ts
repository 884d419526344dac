/** What an import would do to the words that are stored. */
import { capitalised } from '../../language/alphabetic/form-record';
import type { Status } from '../../learner/status';
import type { Entry } from './entries';
import type { Skipped } from './table';

export interface ImportedWord extends Pick<Entry, 'at' | 'meaning' | 'encounter'> {
  language: string;
  lemma: string;
  status: Status;
}

export interface StoredWord {
  status: Status | null;
  editedAt: number;
  imported?: boolean;
  meaning?: string;
  /** Only whether there is one matters. */
  encounter?: unknown;
}

export type Effect = 'added' | 'changed' | 'same' | 'kept';

/** The user's own edit or removal gives way only to a row that is dated later. A file's own date proves nothing. */
export function effectOf({ status, at = 0, meaning, encounter }: ImportedWord, stored: StoredWord | undefined): Effect {
  if (stored?.status === status) {
    const bringsMore = (meaning && meaning !== stored.meaning) || (encounter && !stored.encounter);
    return stored.imported && bringsMore ? 'changed' : 'same';
  }
  if (stored && !stored.imported && at <= stored.editedAt) return 'kept';
  return stored?.status ? 'changed' : 'added';
}

/** Where rows disagree, the one that keeps the word in sight wins. */
const CAUTION: Status[] = ['name', 'ignored', 'known', 'learning'];

type Candidate = { word: ImportedWord; isLemma: boolean };

/** The row for the dictionary form counts before its inflections, and then the later one, whatever their order. */
function outranks(one: Candidate, other: Candidate): boolean {
  const lead =
    Number(one.isLemma) - Number(other.isLemma) ||
    (one.word.at ?? 0) - (other.word.at ?? 0) ||
    CAUTION.indexOf(one.word.status) - CAUTION.indexOf(other.word.status);
  return lead > 0;
}

/** One word for each lemma. `lemmaOf` gives nothing for a word that cannot be of that language. */
export function wordsOf(
  entries: Entry[],
  defaultLanguage: string,
  lemmaOf: (word: string, language: string) => string | null | undefined,
): { words: ImportedWord[]; skipped: Skipped[]; repeats: number } {
  const best = new Map<string, Candidate>();
  const skipped: Skipped[] = [];
  let repeats = 0;
  for (const { row, word: written, language = defaultLanguage, status, at, meaning, encounter } of entries) {
    const found = lemmaOf(written, language);
    if (!found) skipped.push({ row, text: written, reason: 'script' });
    if (!found || !status) continue;
    const lemma = status === 'name' ? capitalised(found) : found;
    const word = { language, lemma, status, at, meaning, encounter };
    const candidate = { word, isLemma: written.toLowerCase() === lemma.toLowerCase() };
    const key = `${language} ${lemma}`;
    const rival = best.get(key);
    const [winner, loser] = !rival || outranks(candidate, rival) ? [candidate, rival] : [rival, candidate];
    winner.word.encounter ??= loser?.word.encounter;
    winner.word.meaning ??= loser?.word.meaning;
    best.set(key, winner);
    if (rival) repeats++;
  }
  return { words: [...best.values()].map(({ word }) => word), skipped, repeats };
}
