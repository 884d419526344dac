/** Seeing, testing and editing the learner model. */
import * as v from 'valibot';
import type { Level } from '../../language/contract';
import { type Question, QUESTION_COUNT } from '../../learner/placement';
import type { Reason } from '../../learner/reason';
import { type Mark, type Status, STATUSES } from '../../learner/status';
import type { Vocabulary } from '../../learner/vocabulary';
import { WORD_FILTERS, WORD_ORDERS } from '../../learner/word-table';
import type { Encounter } from '../../store/database';
import { languageCode, lemma, list, message, offset, text } from './define';

export const PAGE_OF_WORDS = 50;
export const PAGE_OF_EDITS = 30;

export interface Overview extends Vocabulary {
  level: Level;
  counts: Record<Status, number>;
  history: { day: number; size: number }[];
  placedAt: number | undefined;
  predicts: boolean;
}

export interface WordView {
  lemma: string;
  status: Status | undefined;
  mark: Mark;
  probability: number;
  rank: number | undefined;
  reason: Reason;
  encounter: Encounter | undefined;
}

export interface EditView {
  id: string;
  editedAt: number;
  count: number;
  /** The first few. */
  changes: { language: string; lemma: string; before: Status | null; after: Status | null }[];
}

export interface PlacementResult {
  size: number;
  range: [least: number, most: number];
  level: Level;
  /** How many of the invented words the user claimed to know. */
  claimed: number;
}

const language = languageCode;
const querySchema = v.object({ search: text(200), filter: v.picklist(WORD_FILTERS), order: v.picklist(WORD_ORDERS) });
const placementSchema = v.object({
  language,
  answers: list(v.object({ word: lemma, invented: v.boolean(), known: v.boolean() }), QUESTION_COUNT),
});

export const modelMessages = {
  /** The words of passages that stayed on screen long enough to be read, each with whether it had no mark. */
  'model.read': message('anyone', v.object({ words: list(v.tuple([language, lemma, v.boolean()]), 1000) })).replies(),
  'model.overview': message('extension', v.object({ language })).replies<Overview>(),
  'model.words': message('extension', v.object({ language, query: querySchema, offset })).replies<{
    total: number;
    words: WordView[];
  }>(),
  /** Sets the given words, or all that a query finds, as one edit. Null leaves them to the prediction again. */
  'model.setWords': message(
    'extension',
    v.object({
      language,
      words: v.union([list(lemma, 10_000), querySchema]),
      status: v.nullable(v.picklist(STATUSES)),
    }),
  ).replies<{ edit: string; count: number }>(),
  'model.unsure': message('extension', v.object({ language })).replies<
    { lemma: string; gloss: string; translation?: string }[]
  >(),
  'model.answer': message('extension', v.object({ language, lemma, known: v.boolean() })).replies<{ edit: string }>(),
  /** The newest first. */
  'model.edits': message('extension', v.object({ offset })).replies<{ total: number; edits: EditView[] }>(),
  'placement.next': message('extension', placementSchema).replies<Question>(),
  /** Saves the answers and moves the user to the level that they show. */
  'placement.finish': message('extension', placementSchema).replies<PlacementResult>(),
};
