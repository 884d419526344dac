import { dateOf } from '../exchange/exported-word';
import { keyOf, reasonOf } from '../analysis/judge';
import type { Study } from '../analysis/study';
import type { Occurrence } from '../language/contract';
import type { Learner } from '../learner/learner';
import type { Reason } from '../learner/reason';
import { countedLemmas, nearestLevel, surveying } from '../learner/vocabulary';
import { findingUnsure, type WordQuery, WordTable } from '../learner/word-table';
import {
  type modelMessages,
  type Overview,
  PAGE_OF_EDITS,
  PAGE_OF_WORDS,
  type WordView,
} from '../platform/messages/model';
import type { WordRow } from '../store/database';
import { loadPlacement, loadSizes, saveSize } from '../store/models';
import { loadEdits, loadWords } from '../store/words';
import type { Handlers } from './dispatch';
import { catchUp, noteReading } from './learning';
import { entryToAsk, finishPlacement, nextQuestion } from './placement';
import { inSlices } from './slices';
import { library, requireStudy, studies } from './studies';
import { dictionariesFor, translationOf } from './translation';
import { changeStatuses } from './words';

const UNSURE_WORDS = 10;
const SHOWN_CHANGES = 8;

const tables = new WeakMap<Learner, WordTable>();

function dated(reason: Reason, row: WordRow | undefined): Reason {
  return reason.kind === 'stated' ? { ...reason, at: dateOf(row?.editedAt) } : reason;
}

/** Why an occurrence is or is not marked, with the day of the user's own statement. */
export async function reasonFor(occurrence: Occurrence, { code, learner }: Study): Promise<Reason> {
  const reason = reasonOf(occurrence, learner);
  return reason.kind === 'stated' ? dated(reason, (await loadWords(code, [keyOf(occurrence)]))[0]) : reason;
}

function findWords(learner: Learner, query: WordQuery): Promise<string[]> {
  if (!tables.has(learner)) tables.set(learner, new WordTable(learner));
  return inSlices(tables.get(learner)!.finding(query));
}

function viewOf(lemma: string, row: WordRow | undefined, learner: Learner): WordView {
  const rank = learner.lexicon.rank(lemma);
  return {
    lemma,
    status: learner.statuses.get(lemma),
    mark: learner.mark(lemma),
    probability: learner.probability(lemma),
    rank: rank < Infinity ? Math.round(rank) : undefined,
    reason: dated(learner.reason(lemma), row),
    encounter: row?.encounter,
  };
}

async function overviewOf(code: string): Promise<Overview> {
  await catchUp(code);
  const { learner } = await requireStudy(code);
  const vocabulary = await inSlices(surveying(learner));
  await saveSize(code, Math.round(vocabulary.size));
  const counts = { known: 0, learning: 0, ignored: 0, name: 0 };
  for (const status of learner.statuses.values()) counts[status]++;
  return {
    ...vocabulary,
    level: nearestLevel(library.descriptor(code).levels, vocabulary.core),
    counts,
    history: (await loadSizes(code)).map(({ day, size }) => ({ day, size })),
    placedAt: (await loadPlacement(code))?.editedAt,
    predicts: learner.predicts,
  };
}

export const modelHandlers: Handlers<typeof modelMessages> = {
  'model.overview': ({ language }) => overviewOf(language),
  'placement.next': nextQuestion,
  'placement.finish': finishPlacement,

  async 'model.read'({ words }, { tab }) {
    if (tab?.incognito) return;
    for (const [language, lemma, shownAsKnown] of words) {
      const study = await studies(language);
      if (study) noteReading(study, lemma, shownAsKnown);
    }
  },

  async 'model.words'({ language, query, offset }) {
    const { learner } = await requireStudy(language);
    const found = await findWords(learner, query);
    const lemmas = found.slice(offset, offset + PAGE_OF_WORDS);
    const rows = await loadWords(language, lemmas);
    return { total: found.length, words: lemmas.map((lemma, index) => viewOf(lemma, rows[index], learner)) };
  },

  async 'model.setWords'({ language, words, status }) {
    const { learner } = await requireStudy(language);
    const chosen = Array.isArray(words) ? [...new Set(words)] : await findWords(learner, words);
    const lemmas = chosen.filter((lemma) => (learner.statuses.get(lemma) ?? null) !== status);
    return { edit: await changeStatuses(lemmas.map((lemma) => ({ language, lemma, status }))), count: lemmas.length };
  },

  async 'model.unsure'({ language }) {
    await catchUp(language);
    const { learner } = await requireStudy(language);
    const dictionaries = await dictionariesFor(language);
    const words = [];
    for (const lemma of await inSlices(findingUnsure(learner, countedLemmas(learner.lexicon)))) {
      const entry = await entryToAsk(language, lemma, dictionaries.nativeLanguage);
      if (!entry) continue;
      words.push({ lemma, gloss: entry.senses[0]!.gloss, translation: await translationOf(entry, dictionaries) });
      if (words.length === UNSURE_WORDS) break;
    }
    return words;
  },

  async 'model.answer'({ language, lemma, known }) {
    const { code } = await requireStudy(language);
    return {
      edit: await changeStatuses([{ language: code, lemma, status: known ? 'known' : 'learning', evidence: 'answer' }]),
    };
  },

  async 'model.edits'({ offset }) {
    const { total, edits } = await loadEdits(offset, PAGE_OF_EDITS);
    return {
      total,
      edits: edits.map(({ id, editedAt, changes }) => ({
        id,
        editedAt,
        count: changes.length,
        changes: changes
          .slice(0, SHOWN_CHANGES)
          .map((change) => ({ ...change, before: change.before?.status ?? null })),
      })),
    };
  },
};
