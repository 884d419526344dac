/** What the word card asks for, and the dictionaries behind it. */
import * as v from 'valibot';
import type { Explanation } from '../../explain/explanation';
import type { Phrase } from '../../explain/phrase';
import { type OnlineEntry, SERVICES } from '../../explain/wikimedia';
import type { Reason } from '../../learner/reason';
import type { Status } from '../../learner/status';
import type { DictionaryRow, ImportedEntry } from '../../store/dictionaries';
import { languageCode as language, lemma, list, message, nothing, offset, text } from './define';
import { sightingSchema } from './words';

export const LONGEST_NOTE = 2000;
export const LONGEST_TITLE = 200;

export interface WordCardData extends Explanation {
  /** Why it is marked. Absent for a word that is not. */
  reason: Reason | undefined;
  phrase: (Phrase & { status: Status | undefined }) | undefined;
  imported: ImportedEntry[];
  nativeLanguage: string;
  /** Whether the online extras load without being asked for. */
  online: boolean;
  /** The corrections that the user can make here: a lemma for this form, or each other way to cut the text. */
  fixes: { form: string; cuts: string[][] };
}

const id = offset;

export const cardMessages = {
  'word.explain': message('anyone', sightingSchema).replies<WordCardData>(),
  /** Its card is about to open. */
  'word.prepare': message('anyone', v.object({ language, lemma })).replies(),
  'word.speak': message('anyone', v.object({ language, lemma })).replies(),
  /** Null where no note may be shown or written: in a private window, or once a later card has taken its turn. */
  'word.readNote': message('anyone', v.object({ language, lemma })).replies<string | null>(),
  'word.note': message('anyone', v.object({ language, lemma, note: text(LONGEST_NOTE) })).replies(),
  /** It names a service, never an address. Null when the service has nothing on the word. */
  'word.lookUpOnline': message(
    'anyone',
    v.object({ service: v.picklist(SERVICES), language, word: lemma }),
  ).replies<OnlineEntry | null>(),
  'phrase.learn': message('anyone', sightingSchema).replies<{ edit: string }>(),
  'online.isAlways': message('extension', nothing).replies<boolean>(),
  'online.setAlways': message('extension', v.object({ always: v.boolean() })).replies(),
  'online.forget': message('extension', nothing).replies(),

  'dictionaries.list': message('extension', nothing).replies<DictionaryRow[]>(),
  /** Replies with the id that its buckets are then sent under, in order. */
  'dictionaries.begin': message(
    'extension',
    v.object({ language, title: text(LONGEST_TITLE), entries: offset, bucketCount: offset }),
  ).replies<number>(),
  'dictionaries.add': message('extension', v.object({ id, first: offset, buckets: list(v.string(), 1000) })).replies(),
  'dictionaries.order': message('extension', v.object({ ids: list(id, 1000) })).replies(),
  'dictionaries.remove': message('extension', v.object({ id })).replies(),
};
