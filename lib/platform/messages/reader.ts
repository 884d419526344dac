/** What the PDF reader needs from the background, beyond what any marked text does. */
import * as v from 'valibot';
import type { TextProfile } from '../../analysis/profile';
import type { PartOfSpeech } from '../../language/contract';
import type { Mark } from '../../learner/status';
import { type Position, positionSchema } from '../../store/positions';
import { languageCode, lemma, message, nothing, text } from './define';

/** One page's words in one language. */
export interface PageProfile extends TextProfile {
  /** Beside each lemma, its part of speech where it first occurs. */
  partsOfSpeech: PartOfSpeech[];
}

export interface UnknownLemmas {
  words: [lemma: string, mark: Mark, rank: number | null][];
  /** Changes when the user corrects how words are read, after which counts are out of date. */
  corrections: number;
}

/** A response that the background kept from Firefox's viewer. Only Firefox's messages can carry a Blob. */
export interface CaughtPdf {
  file: Blob;
  disposition: string | null;
}

const fingerprint = text(128);

export const readerMessages = {
  /** Starts loading the languages being learned. */
  'reader.wake': message('extension', nothing).replies(),
  /** The PDF that the sender's tab was loading. It can be taken once. */
  'reader.takeCaught': message('extension', nothing).replies<CaughtPdf | null>(),
  'reader.position': message('extension', v.object({ fingerprint })).replies<Position | null>(),
  'reader.savePosition': message('extension', v.object({ fingerprint, position: positionSchema })).replies(),
  /** One profile for each language being learned that the page uses. */
  'reader.profilePage': message(
    'extension',
    v.object({ passages: v.array(v.string()), expected: v.optional(languageCode) }),
  ).replies<{ dominant: string | undefined; profiles: PageProfile[] }>(),
  /** Those of the lemmas that the user does not know. Null for a language that is not being learned. */
  'reader.unknown': message(
    'extension',
    v.object({ language: languageCode, lemmas: v.array(lemma) }),
  ).replies<UnknownLemmas | null>(),
};
