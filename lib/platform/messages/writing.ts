/** The texts that the user wrote. */
import * as v from 'valibot';
import { MAX_TEXT_LENGTH, type Problem } from '../../analysis/problem';
import type { Portrait } from '../../learner/writing/portrait';
import { languageCode, lemma, list, message, nothing, text } from './define';

export const MAX_TITLE_LENGTH = 200;

/** `sameAs` is the title of the text that was there already. */
export type Addition = { added: { language: string; id: string } } | { sameAs: string } | { problem: Problem };

export interface WritingOverview extends Portrait {
  language: string;
  /** The id of the level that the writing shows. */
  level: string;
  /** The newest first. */
  documents: { id: string; title: string; runningWords: number }[];
}

export interface WordUse {
  count: number;
  documents: number;
  /** Of the document that holds the word most often. */
  title: string;
}

const document = v.object({ language: languageCode, id: text(64) });

export const writingMessages = {
  /** The model takes it in a few seconds after the last of a series, or at `writing.learn`. */
  'writing.add': message(
    'extension',
    v.object({
      title: text(MAX_TITLE_LENGTH),
      passages: list(text(MAX_TEXT_LENGTH), MAX_TEXT_LENGTH),
      declaredLanguage: v.optional(text(64)),
    }),
  ).replies<Addition>(),
  'writing.addTab': message('extension', v.object({ tabId: v.number() })).replies<Addition>(),
  'writing.remove': message('extension', v.object({ documents: list(document, 100_000) })).replies(),
  'writing.learn': message('extension', nothing).replies(),
  /** One for each language that has any writing. */
  'writing.overview': message('extension', nothing).replies<WritingOverview[]>(),
  'writing.usedIn': message('anyone', v.object({ language: languageCode, lemma })).replies<WordUse | null>(),
};
