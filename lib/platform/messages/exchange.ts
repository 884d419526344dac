/** Backups, imports, exports and Anki. A content script may only send one word to Anki. */
import * as v from 'valibot';
import type { MatureCard, Sent } from '../../exchange/anki/anki-connect';
import type { ExportedWord } from '../../exchange/exported-word';
import type { ImportedWord, StoredWord } from '../../exchange/import/plan';
import { MAX_ROWS } from '../../exchange/import/table';
import { STATUSES } from '../../learner/status';
import type { Damage } from '../../store/damage';
import type { AnkiSettings, DeviceState } from '../../store/device';
import { languageCode, lemma, list, message, nothing, text } from './define';
import { sightingSchema } from './words';

export interface BackupState extends Pick<
  DeviceState,
  'backedUpAt' | 'backupFailure' | 'automaticBackups' | 'restoredAt'
> {
  editsSince: number;
  due: boolean;
}

const deck = text(1000);
const ankiSchema = v.object({
  port: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(65_535)),
  key: text(1000),
  decks: v.record(languageCode, deck),
});
const lemmas = v.object({ language: languageCode, lemmas: v.array(lemma) });

const importedWord: v.GenericSchema<ImportedWord> = v.object({
  language: languageCode,
  lemma,
  status: v.picklist(STATUSES),
  at: v.optional(v.pipe(v.number(), v.minValue(0))),
  meaning: v.optional(text(1000)),
  encounter: v.optional(v.object({ sentence: text(1000), title: text(1000), url: text(8192) })),
});

export const exchangeMessages = {
  'backup.state': message('extension', nothing).replies<BackupState>(),
  /** Replies with the file's path once it is on disk. */
  'backup.save': message('extension', nothing).replies<string>(),
  /** Switching them on writes the first. */
  'backup.setAutomatic': message('extension', v.object({ on: v.boolean() })).replies(),
  /** Takes a `blob:` address, as a backup can outgrow a message. Replies with the rows changed in each table. */
  'backup.restore': message('extension', v.object({ url: v.pipe(v.string(), v.startsWith('blob:')) })).replies<
    Record<string, number>
  >(),
  'backup.restoreSeen': message('extension', nothing).replies(),
  /** Null while the database opens. */
  'data.damage': message('extension', nothing).replies<Damage | null>(),
  'data.repair': message('extension', nothing).replies(),
  'data.deleteAll': message('extension', nothing).replies(),

  /** Null where the words do not tell. */
  'import.language': message('extension', v.object({ words: list(lemma, 1000) })).replies<string | null>(),
  /** Null for a word in another script. */
  'import.lemmas': message('extension', v.object({ language: languageCode, words: list(lemma, 50_000) })).replies<
    (string | null)[]
  >(),
  'import.stored': message('extension', v.object({ language: languageCode })).replies<[string, StoredWord][]>(),
  /** With `overrule`, the words also replace the user's own edits. Replies with the edit that undoes it all. */
  'import.apply': message(
    'extension',
    v.object({ words: list(importedWord, MAX_ROWS), overrule: v.boolean() }),
  ).replies<{
    edit: string;
    count: number;
  }>(),

  'export.lemmas': message(
    'extension',
    v.object({ language: languageCode, statuses: v.array(v.picklist(STATUSES)) }),
  ).replies<string[]>(),
  'export.describe': message('extension', lemmas).replies<ExportedWord[]>(),

  'anki.settings': message('extension', nothing).replies<AnkiSettings>(),
  'anki.configure': message('extension', v.partial(ankiSchema)).replies(),
  'anki.decks': message('extension', nothing).replies<string[]>(),
  'anki.hasDeck': message('anyone', v.object({ language: languageCode })).replies<boolean>(),
  'anki.sendSighting': message('anyone', sightingSchema).replies<Sent>(),
  'anki.sendWords': message('extension', lemmas).replies<Sent>(),
  'anki.matureCards': message('extension', v.object({ deck })).replies<MatureCard[]>(),
};
