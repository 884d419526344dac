/** Works out, with the background's help, what importing a table would do. */
import { type Entry, readEntries } from '../../exchange/import/entries';
import type { NamedLanguage } from '../../exchange/import/headings';
import { type Effect, effectOf, type ImportedWord, type StoredWord, wordsOf } from '../../exchange/import/plan';
import type { Skipped, Table } from '../../exchange/import/table';
import { send } from '../../platform/send';
import { inBatches } from './in-batches';

export interface Plan {
  /** Whether any row leaves its language unsaid, and the language taken for those, if it could be told. */
  needsLanguage: boolean;
  language: string | undefined;
  statusValues: Map<string, number>;
  words: Record<Effect, ImportedWord[]>;
  repeats: number;
  skipped: Skipped[];
}

/** By language and written word. It lasts while the user answers questions, so that each word is looked up once. */
export type LemmaCache = Map<string, Map<string, string | null>>;

const SAMPLE_SIZE = 300;
const WORDS_AT_ONCE = 5000;

async function guessLanguage(entries: Entry[]): Promise<string | undefined> {
  const step = Math.ceil(entries.length / SAMPLE_SIZE);
  const words = entries.filter((_, index) => index % step === 0).map(({ word }) => word);
  return (await send('import.language', { words })) ?? undefined;
}

export async function planImport(
  table: Table,
  languages: NamedLanguage[],
  cache: LemmaCache,
  report: (progress: number) => void,
): Promise<Plan> {
  const { entries, skipped, statusValues } = readEntries(table, languages);
  const unsaid = entries.filter((entry) => !entry.language);
  const language = table.language ?? (unsaid.length > 0 ? await guessLanguage(unsaid) : undefined);
  const placed = language ? entries : entries.filter((entry) => entry.language);

  const stored = new Map<string, Map<string, StoredWord>>();
  for (const [code, inLanguage] of Map.groupBy(placed, (entry) => entry.language ?? language!)) {
    stored.set(code, new Map(await send('import.stored', { language: code })));
    const lemmas = cache.get(code) ?? cache.set(code, new Map()).get(code)!;
    async function lookUp(words: string[]): Promise<void> {
      const found = table.isOwn ? words : await send('import.lemmas', { language: code, words });
      words.forEach((word, index) => lemmas.set(word, found[index]!));
    }
    const missing = inLanguage.map(({ word }) => word).filter((word) => !lemmas.has(word));
    await inBatches(missing, WORDS_AT_ONCE, lookUp, report);
  }

  const found = wordsOf(placed, language ?? '', (word, code) => cache.get(code)!.get(word));
  const byEffect = Object.groupBy(found.words, (word) => effectOf(word, stored.get(word.language)!.get(word.lemma)));
  return {
    needsLanguage: unsaid.length > 0,
    language,
    statusValues,
    words: { added: [], changed: [], same: [], kept: [], ...byEffect },
    repeats: found.repeats,
    skipped: [...skipped, ...found.skipped].sort((a, b) => a.row - b.row),
  };
}
