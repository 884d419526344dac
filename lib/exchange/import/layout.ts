/** Finds the titles, the header and the column of words in a grid that a person or a tool laid out. */
import { columnsNamed, languageNamed, type NamedLanguage, namedStatuses } from './headings';
import { type Columns, EVERY_COLUMN, type Row, type Table, widthOf } from './table';

const MOST_TITLE_ROWS = 20;
const SAMPLE_ROWS = 200;
const TITLE_WORDS = /^(?=[A-Z]).{0,80}\b([Ww]ords|[Ll]ist|[Vv]ocab\w*|Lesson|Unit|Chapter|[Ee]xport\w*)\b/;

const filled = ({ cells }: Row): string[] => cells.filter(Boolean);
const isComment = (row: Row): boolean => /^(#(\s|\p{L}|#)|\/\/)/u.test(filled(row)[0]!);
const isOneWord = (cell: string): boolean => /^[\p{L}\p{M}'’-]+$/u.test(cell);

function shareOf(rows: Row[], test: (row: Row) => boolean): number {
  const sample = rows.slice(0, SAMPLE_ROWS);
  return sample.filter(test).length / Math.max(sample.length, 1);
}

/** A heading names its column's role, or its language, as in `Spanish, English`. */
function asHeader(row: Row, languages: NamedLanguage[]): Columns | undefined {
  const columns = columnsNamed(row.cells);
  // Two letters would be a code, and `es` and `de` are words too.
  const codes = row.cells.map((cell) => (/^[a-z]{0,2}$/i.test(cell) ? undefined : languageNamed(cell, languages)));
  // A language that is named twice, as in `汉语, Chinese`, is a word with its meaning.
  const named = codes.flatMap((code, index) => (code && codes.indexOf(code) === index ? [index] : []));
  if (columns.word !== undefined) return { ...(named.length > 0 && { meaning: named[0] }), ...columns };
  const [word, meaning] = named;
  const roleCount = Object.keys(columns).length;
  if (word !== undefined && named.length + roleCount > 1) return { meaning, ...columns, word };
  return roleCount > 1 ||
    (roleCount === 1 && filled(row).length > 1 && row.cells[columns.status ?? -1]?.toLowerCase() === 'status')
    ? columns
    : undefined;
}

/** "Word" and "term" are words too, so a row with one heading is the header only if nothing above it is data. */
function headerIndex(rows: Row[], languages: NamedLanguage[]): number {
  return rows.slice(0, MOST_TITLE_ROWS).findIndex((row, index) => {
    const columns = asHeader(row, languages);
    if (!columns) return false;
    const isTitle = (above: Row): boolean => filled(above).length < filled(row).length || !isOneWord(filled(above)[0]!);
    const headingCount = Object.keys(columns).length;
    return headingCount > 2 || (rows.slice(0, index).every(isTitle) && (headingCount > 1 || index < 5));
  });
}

/** Without a header, a title is a leading row of one cell that stands apart from the rows below, or reads as one. */
function titleCount(rows: Row[]): number {
  const isWide = shareOf(rows.slice(1), (row) => filled(row).length > 1) > 0.5;
  const count = rows.slice(0, MOST_TITLE_ROWS).findIndex((row, index) => {
    const [text, other] = filled(row) as [string, string?];
    const [next, afterNext] = [rows[index + 1], rows[index + 2]];
    const standsApart = next && next.number > row.number + 1 && afterNext?.number === next.number + 1;
    const readsAsTitle = TITLE_WORDS.test(text) || /[:：]$/.test(text);
    return other !== undefined || isOneWord(text) || !(isWide || standsApart || readsAsTitle);
  });
  return Math.max(count, 0);
}

/** Fills in what no heading says from what the cells hold. */
function guessColumns(table: Pick<Table, 'headings' | 'rows'>, named: Columns): Columns {
  const { headings, rows } = table;
  const free = [...Array(Math.min(widthOf(table), SAMPLE_ROWS)).keys()].filter(
    (at) => !Object.values(named).includes(at),
  );
  const holding = (test: (cell: string) => boolean, least: number): number[] =>
    free.filter((at) => shareOf(rows, ({ cells }) => test(cells[at] ?? '')) > least);
  const statuses = namedStatuses();
  const status = named.status ?? holding((cell) => statuses.has(cell.toLowerCase()), 0.5).find((at) => at > 0);
  const texts = holding((cell) => /\p{L}/u.test(cell), 0.5).filter((at) => at !== status);
  // Words typed across the line, with commas between them.
  const isRunOn = headings.length === 0 && status === undefined && texts.length > (rows.length === 1 ? 1 : 3);
  if (isRunOn && shareOf(rows, (row) => filled(row).every((cell) => /^[\p{L}\p{M}'’ -]+\.?$/u.test(cell))) === 1) {
    return { word: EVERY_COLUMN };
  }
  return { ...named, status, word: named.word ?? texts[0] ?? free[0] ?? 0 };
}

/** A spreadsheet's last row may add up the columns. */
export function withoutTotal(rows: Row[]): Row[] {
  const [label = '', ...sums] = rows.at(-1)?.cells.filter(Boolean) ?? [];
  const isTotal =
    /^(Total|TOTAL|Sum|合计|总计)[:：]?$/.test(label) &&
    sums.length > 0 &&
    sums.every((sum) => /^[\d.,\s]+$/.test(sum));
  return isTotal ? rows.slice(0, -1) : rows;
}

export function layOut(all: Row[], languages: NamedLanguage[]): Table {
  const content = all.filter((row, index) => !isComment(row) || (index < MOST_TITLE_ROWS && asHeader(row, languages)));
  const header = headerIndex(content, languages);
  const titles = content.slice(0, header < 0 ? titleCount(content) : header);
  const headings = content[header]?.cells ?? [];
  // Lists that were pasted together repeat their header.
  const rows = content
    .slice(titles.length + Number(header >= 0))
    .filter(({ cells }) => headings.length < 2 || cells[0] !== headings[0] || cells[1] !== headings[1]);
  const columns = guessColumns({ headings, rows }, header < 0 ? {} : asHeader(content[header]!, languages)!);
  const language = languageNamed(headings[columns.word!] ?? '', languages);
  return { headings, rows, titles, columns, language, statuses: namedStatuses() };
}
