/** Judging, explaining and editing words. */
import * as v from 'valibot';
import { MAX_CUT_LENGTH } from '../../analysis/corrections';
import { PARTS_OF_SPEECH, type PartOfSpeech } from '../../language/contract';
import { type Mark, STATUSES } from '../../learner/status';
import { languageCode, lemma, list, message, offset, text } from './define';

/** A tuple, because a screen holds thousands. */
export type JudgedWord = [start: number, end: number, lemma: string, pos: PartOfSpeech, mark: Mark];

export interface JudgedPassage {
  language: string;
  words: JudgedWord[];
}

export interface Judgement {
  dominant: string | undefined;
  /**
   * Null for a passage that is not in a language being learned. The list stops short where the tab has been shown
   * all that it may see until the user next acts.
   */
  passages: (JudgedPassage | null)[];
}

const passagesSchema = v.object({
  passages: v.pipe(
    list(v.string(), 5000),
    v.check((passages) => passages.join('').length <= 200_000, 'Too much text for one message'),
  ),
  expected: v.optional(languageCode),
});

/** A word where the user met it. The offsets are into the sentence. */
export const sightingSchema = v.object({
  language: languageCode,
  lemma,
  pos: v.picklist(PARTS_OF_SPEECH),
  sentence: text(1000),
  start: offset,
  end: offset,
  source: v.object({ url: text(8192), title: text(1000) }),
});
export type Sighting = v.InferOutput<typeof sightingSchema>;

const correctionSchema = v.pipe(
  v.object({
    language: languageCode,
    kind: v.picklist(['lemma', 'cut']),
    text: lemma,
    /** Null withdraws the correction. */
    words: v.nullable(v.pipe(list(lemma, MAX_CUT_LENGTH), v.nonEmpty())),
  }),
  v.check(
    ({ kind, text, words }) => kind !== 'cut' || !words || (words.join('') === text && text.length <= MAX_CUT_LENGTH),
    `A split or join covers at most ${MAX_CUT_LENGTH} characters and changes none`,
  ),
);
export type Correction = v.InferOutput<typeof correctionSchema>;

export const wordMessages = {
  'words.judge': message('anyone', passagesSchema).replies<Judgement>(),
  'word.set': message('anyone', v.object({ word: sightingSchema, status: v.picklist(STATUSES) })).replies<{
    edit: string;
  }>(),
  /** Marks as known those of the words, all shown as new, that the user has since said nothing about. */
  'words.know': message(
    'anyone',
    v.object({ words: list(v.object({ language: languageCode, lemma }), 50_000) }),
  ).replies<{
    edit: string;
    count: number;
  }>(),
  'edit.undo': message('anyone', v.object({ edit: text(64), traceless: v.boolean() })).replies<{ restored: number }>(),
  /** Replies with the correction that puts things back. */
  'word.correct': message('anyone', correctionSchema).replies<Correction>(),
};
