/** The Vocabulary Builder's vocab.db, from a Kindle's `system/vocabulary` folder. */
import initSqlJs from 'sql.js';
import { t } from '../../i18n/messages';
import { headingsFor, namedStatuses } from './headings';
import { MAX_ROWS, numbered, type Table } from './table';

/** The category of a word that the reader has marked as mastered. */
const MASTERED = 100;

export async function readKindle(bytes: Uint8Array, wasmUrl: string | undefined): Promise<Table> {
  const { Database } = await initSqlJs(wasmUrl ? { locateFile: () => wasmUrl } : {});
  const database = new Database(bytes);
  function rowsOf(query: string): Record<string, string>[] {
    const [{ columns, values } = { columns: [], values: [] }] = database.exec(query);
    return values.map((row) => Object.fromEntries(columns.map((name, at) => [name, String(row[at] ?? '')])));
  }
  try {
    const hasBooks = rowsOf("SELECT 1 FROM sqlite_master WHERE name = 'BOOK_INFO'").length > 0;
    const titles = new Map(
      hasBooks ? rowsOf('SELECT id, title FROM BOOK_INFO').map((book) => [book.id, book.title]) : [],
    );
    const lookUps = new Map(rowsOf('SELECT * FROM LOOKUPS').map((lookUp) => [lookUp.word_key, lookUp]));
    const grid = rowsOf(`SELECT * FROM WORDS LIMIT ${MAX_ROWS + 1}`).map(
      ({ id, word, stem, lang, category, timestamp }) => {
        const { usage, book_key: book } = lookUps.get(id) ?? {};
        const status = Number(category) === MASTERED ? 'known' : 'learning';
        return [stem || word, status, lang, usage, titles.get(book), timestamp].map((cell) => cell ?? '');
      },
    );
    return {
      tool: 'Kindle',
      headings: headingsFor(['word', 'status', 'language', 'sentence', 'title', 'date']),
      rows: numbered(grid),
      titles: [],
      columns: { word: 0, status: 1, language: 2, sentence: 3, title: 4, date: 5 },
      statuses: namedStatuses(),
    };
  } catch (cause) {
    throw new Error(t('import.error.not-kindle', { fault: (cause as Error).message }), { cause });
  } finally {
    database.close();
  }
}
