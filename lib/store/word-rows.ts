/**
 * Where a word's row lies. IndexedDB writes under 10,000 rows a second, so the rows of a large change are packed into
 * a few hundred blocks. A loose row, in `words`, overrides a packed one. The functions that write need a transaction
 * over `WORD_TABLES`.
 */
import { hash } from '../language/table';
import type { Status } from '../learner/status';
import { database, type WordRow } from './database';

export type WordKey = Pick<WordRow, 'language' | 'lemma'>;

interface BlockRow {
  language: string;
  block: number;
  rows: WordRow[];
}

export const WORD_TABLES = ['words', 'wordBlocks', 'statusBuckets'];
export const MOST_LOOSE = 500;
const BLOCK_COUNT = 256;
const BUCKET_COUNT = 64;

const blocks = database.table<BlockRow, [language: string, block: number]>('wordBlocks');

const idOf = ({ language, lemma }: WordKey): string => `${language} ${lemma}`;
const keyOf = ({ language, lemma }: WordKey): [string, string] => [language, lemma];

/** The words of each of `count` parts of a language, under the part's primary key. */
function spread<Word extends WordKey>(words: Word[], count: number): { keys: [string, number][]; parts: Word[][] } {
  const parts = new Map<string, Word[]>();
  for (const word of words) {
    const id = word.language + (hash(word.lemma) % count);
    (parts.get(id) ?? parts.set(id, []).get(id)!).push(word);
  }
  const keys = [...parts.values()].map(([first]): [string, number] => [first!.language, hash(first!.lemma) % count]);
  return { keys, parts: [...parts.values()] };
}

function byId(packed: (BlockRow | undefined)[], loose: (WordRow | undefined)[]): Map<string, WordRow> {
  const rows = new Map<string, WordRow>();
  for (const block of packed) for (const row of block?.rows ?? []) rows.set(idOf(row), row);
  for (const row of loose) if (row) rows.set(idOf(row), row);
  return rows;
}

export function readRows(words: WordKey[]): Promise<(WordRow | undefined)[]> {
  return database.transaction('r', ['words', 'wordBlocks'], async () => {
    const [packed, loose] = await Promise.all([
      blocks.bulkGet(spread(words, BLOCK_COUNT).keys),
      words.length > MOST_LOOSE ? database.words.toArray() : database.words.bulkGet(words.map(keyOf)),
    ]);
    const rows = byId(packed, loose);
    return words.map((word) => rows.get(idOf(word)));
  });
}

/** Every word's row, given the whole of both tables. */
export function unpack(tables: { wordBlocks?: object[]; words?: object[] }): WordRow[] {
  return [...byId(tables.wordBlocks as BlockRow[], tables.words as WordRow[]).values()];
}

/** Removals included, in no order. */
export function readAllRows(language?: string): Promise<WordRow[]> {
  return database.transaction('r', ['words', 'wordBlocks'], async () => {
    const [wordBlocks, words] = await Promise.all([
      (language ? blocks.where({ language }) : blocks).toArray(),
      (language ? database.words.where({ language }) : database.words).toArray(),
    ]);
    return unpack({ wordBlocks, words });
  });
}

async function updateBuckets(changes: (WordKey & { status?: Status | null })[]): Promise<void> {
  const { keys, parts } = spread(changes, BUCKET_COUNT);
  const stored = await database.statusBuckets.bulkGet(keys);
  const updated = keys.map(([language, bucket], index) => {
    const statuses = stored[index]?.statuses ?? new Map<string, Status>();
    for (const { lemma, status } of parts[index]!) {
      if (status) statuses.set(lemma, status);
      else statuses.delete(lemma);
    }
    return { language, bucket, statuses };
  });
  await database.statusBuckets.bulkPut(updated);
}

export async function rebuildBuckets(): Promise<void> {
  await database.statusBuckets.clear();
  await updateBuckets(unpack({ wordBlocks: await blocks.toArray(), words: await database.words.toArray() }));
}

/** Takes the words out of wherever they lie, and packs those that are whole rows. */
async function repack(words: (WordRow | WordKey)[]): Promise<void> {
  if (words.length === 0) return;
  const { keys, parts } = spread(words, BLOCK_COUNT);
  const stored = await blocks.bulkGet(keys);
  const updated = keys.flatMap(([language, block], index) => {
    const lemmas = new Set(parts[index]!.map(({ lemma }) => lemma));
    const kept = stored[index]?.rows.filter(({ lemma }) => !lemmas.has(lemma)) ?? [];
    const rows = [...kept, ...parts[index]!.filter((word) => 'editedAt' in word)];
    return rows.length > 0 || stored[index] ? [{ language, block, rows }] : [];
  });
  await blocks.bulkPut(updated);

  let loose = words.map(keyOf);
  if (words.length > MOST_LOOSE) {
    const ids = new Set(words.map(idOf));
    const all = await database.words.toCollection().primaryKeys();
    loose = all.filter(([language, lemma]) => ids.has(idOf({ language, lemma })));
  }
  await database.words.bulkDelete(loose);
}

export async function writeRows(rows: WordRow[]): Promise<void> {
  // The model finds its evidence through an index, which reaches loose rows only.
  const staysLoose = (row: WordRow): boolean => rows.length <= MOST_LOOSE || !!row.evidence;
  await repack(rows.filter((row) => !staysLoose(row)));
  await database.words.bulkPut(rows.filter(staysLoose));
  await updateBuckets(rows);
}

export async function eraseRows(words: WordKey[]): Promise<void> {
  const keys = words.map(({ language, lemma }) => ({ language, lemma }));
  await repack(keys);
  await updateBuckets(keys);
}
