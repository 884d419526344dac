/** Which tables hold what the user cannot get back. Backups and the second copy follow this list. */
import * as v from 'valibot';
import { STATUSES } from '../learner/status';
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
});

const setting = v.pipe(
  row({ scope: v.string(), name, value: v.unknown() }),
  v.check(({ scope, name, value }) => {
    const known = scope === '' ? generalSchema : scope.startsWith('language:') ? languageSchema : undefined;
    return (
      !known || !Object.hasOwn(known.entries, name) || v.is(v.partial(known as typeof generalSchema), { [name]: value })
    );
  }, 'The setting has a value that it cannot take'),
);

export const USER_TABLES: Record<string, UserTable> = {
  words: { kind: 'said', schema: word },
  wordBlocks: { kind: 'said', schema: v.object({ language: name, block: v.number(), rows: v.array(word) }) },
  corrections: {
    kind: 'said',
    schema: row({ language: name, kind: v.picklist(['lemma', 'cut']), text: name, words: v.nullable(v.array(name)) }),
  },
  settings: { kind: 'said', schema: setting },
  positions: { kind: 'gathered', schema: row({ fingerprint: v.string(), position: positionSchema }) },
};

/** Every other table, with the reason why it can be left out. */
export const OTHER_TABLES: Record<string, string> = {
  statusBuckets: 'follows from the words',
  edits: 'serves only to undo edits on this computer',
  texts: 'is measured again from the bookmarks',
  opened: 'tells a lost database from a kept one',
};

export function rowAsJson(table: string, stored: object): object {
  return USER_TABLES[table]!.toJson?.(stored as never) ?? stored;
}
