/** Word Hunter's backup. Its settings may hold an API key, so nothing is taken from them but the levels. */
import * as v from 'valibot';
import { headingsFor, namedStatuses } from './headings';
import { numbered, type Table } from './table';

/** Roughly how many words someone knows who has finished each level, from primary school to the GRE. */
const LEVEL_SIZES: [string, number][] = [
  ['p', 700],
  ['m', 2000],
  ['h', 3500],
  ['4', 4500],
  ['6', 6000],
  ['g', 12_000],
];

const text = v.fallback(v.string(), '');
const contextsSchema = v.fallback(
  v.array(v.object({ url: text, title: text, text, timestamp: v.fallback(v.union([v.number(), v.string()]), '') })),
  [],
);
/** Not `v.record`, which drops the word "constructor". */
const byWord = v.nullish(v.custom<object>((value) => typeof value === 'object' && !Array.isArray(value)));
const backupSchema = v.object({
  known: byWord,
  context: byWord,
  settings: v.fallback(v.object({ levels: v.array(v.pipe(v.unknown(), v.transform(String))) }), { levels: ['p'] }),
});

export function readWordHunter(json: unknown): Table | undefined {
  const { success, output } = v.safeParse(backupSchema, json);
  if (!success || !(output.known ?? output.context)) return undefined;
  const known = new Set(Object.keys(output.known ?? {}));
  const grid = [...known].map((word) => [word, 'known']);
  for (const [word, contexts] of Object.entries(output.context ?? {})) {
    const last = v.parse(contextsSchema, contexts).at(-1);
    if (last && !known.has(word)) grid.push([word, 'learning', last.text, last.title, last.url, `${last.timestamp}`]);
  }
  const firstMarked = LEVEL_SIZES.findIndex(([level]) => output.settings.levels.includes(level));
  return {
    tool: 'Word Hunter',
    headings: headingsFor(['word', 'status', 'sentence', 'title', 'url', 'date']),
    rows: numbered(grid),
    titles: [],
    columns: { word: 0, status: 1, sentence: 2, title: 3, url: 4, date: 5 },
    statuses: namedStatuses(),
    language: 'en',
    unlistedKnown: firstMarked === 0 ? undefined : LEVEL_SIZES.at(Math.max(firstMarked, 0) - 1)![1],
  };
}
