/** Which tables hold what the user cannot get back. Backups and the second copy follow this list. */
import * as v from 'valibot';
import { t } from '../i18n/messages';
import { PARTS_OF_SPEECH } from '../language/contract';
import { STATUSES } from '../learner/status';
import type { ReadingRow } from './database';
import { positionSchema } from './positions';
import { generalSchema, languageSchema } from './settings';

export interface Row {
  editedAt: number;
}

export interface UserTable {
  /** What the user `said` reaches the second copy at once. What is `gathered` as they read reaches it daily. */
  kind: 'said' | 'gathered';
  /** From JSON to a stored row. Fields that it does not name pass through. */
  schema: v.GenericSchema<unknown, object>;
  /** The way back, for a row that is not plain JSON. */
  toJson?(row: never): object;
  /** Joins two versions of a row, in either order alike. Without it the newer wins. */
  merge?(one: never, other: never): Row;
}

const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
const name = v.pipe(v.string(), v.nonEmpty());

function row<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.LooseObjectSchema<Entries & { editedAt: typeof time }, undefined> {
  return v.looseObject({ ...entries, editedAt: time });
}

const word = row({
  language: name,
  lemma: name,
  status: v.nullable(v.picklist(STATUSES)),
  encounter: v.optional(v.object({ sentence: v.string(), url: v.string(), title: v.string() })),
  meaning: v.optional(v.string()),
});

const setting = v.pipe(
  row({ scope: v.string(), name, value: v.unknown() }),
  v.check(
    ({ scope, name, value }) => {
      const known = scope === '' ? generalSchema : scope.startsWith('language:') ? languageSchema : undefined;
      return (
        !known ||
        !Object.hasOwn(known.entries, name) ||
        v.is(v.partial(known as typeof generalSchema), { [name]: value })
      );
    },
    () => t('backup.damaged.setting'),
  ),
);

/** Two computers read different texts, so their records are joined word by word. */
const readings: UserTable = {
  kind: 'gathered',
  schema: row({
    language: name,
    words: v.pipe(
      v.array(v.tuple([v.string(), v.number()])),
      v.transform((pairs) => new Map(pairs)),
    ),
  }),
  toJson: (stored: ReadingRow) => ({ ...stored, words: oldestFirst([...stored.words]) }),
  merge: (one: ReadingRow, other: ReadingRow): ReadingRow => ({
    language: one.language,
    words: new Map(oldestFirst([...new Map(oldestFirst([...one.words, ...other.words]))])),
    editedAt: Math.max(one.editedAt, other.editedAt),
  }),
};

function oldestFirst(read: [string, number][]): [string, number][] {
  return read.sort(([a, aAt], [b, bAt]) => Math.abs(aAt) - Math.abs(bAt) || aAt - bAt || (a < b ? -1 : 1));
}

export const USER_TABLES: Record<string, UserTable> = {
  words: { kind: 'said', schema: word },
  wordBlocks: { kind: 'said', schema: v.object({ language: name, block: v.number(), rows: v.array(word) }) },
  corrections: {
    kind: 'said',
    schema: row({ language: name, kind: v.picklist(['lemma', 'cut']), text: name, words: v.nullable(v.array(name)) }),
  },
  settings: { kind: 'said', schema: setting },
  notes: { kind: 'said', schema: row({ language: name, lemma: name, note: v.nullable(v.string()) }) },
  placements: {
    kind: 'said',
    schema: row({
      language: name,
      answers: v.array(v.object({ word: name, invented: v.boolean(), known: v.boolean() })),
    }),
  },
  writings: {
    kind: 'said',
    schema: row({
      language: name,
      id: name,
      title: v.string(),
      runningWords: v.number(),
      words: v.nullable(v.array(v.tuple([v.string(), v.picklist(PARTS_OF_SPEECH), v.number()]))),
    }),
  },
  readMarks: { kind: 'said', schema: row({ url: name, read: v.picklist([0, 1]) }) },
  readings,
  sizes: { kind: 'gathered', schema: row({ language: name, day: time, size: v.number() }) },
  positions: { kind: 'gathered', schema: row({ fingerprint: v.string(), position: positionSchema }) },
};

/** Every other table, with the reason why it can be left out. */
export const OTHER_TABLES: Record<string, string> = {
  statusBuckets: 'follows from the words',
  edits: 'serves only to undo edits on this computer',
  models: 'is fitted again to the evidence',
  written: 'follows from the writings',
  textBuckets: 'is measured again from the bookmarks',
  termPages: 'is measured again from the bookmarks',
  fetchJobs: 'is work in progress',
  dictionaries: 'is imported again from its file',
  dictionaryBuckets: 'is imported again from its file',
  onlineReplies: 'is fetched again',
  opened: 'tells a lost database from a kept one',
};

export function rowAsJson(table: string, stored: object): object {
  return USER_TABLES[table]!.toJson?.(stored as never) ?? stored;
}
