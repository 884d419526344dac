/** The tables that other tools write, each known by its header or its shape. docs/import-export.md lists them. */
import { OWN_HEADINGS } from '../export-files';
import { cellsOf } from './cells';
import { columnsNamed, type NamedLanguage, namedStatuses, plainHeading } from './headings';
import { layOut, withoutTotal } from './layout';
import { numbered, type Row, type StatusMeanings, type Table, widthOf } from './table';

/** Lute's own importer reads a blank as 1. Its 0 is a word that was only seen. */
const numberedStatuses = (): StatusMeanings =>
  namedStatuses({ skip: ['0'], learning: ['', '1', '2', '3', '4'], known: ['5', '99', 'w'], ignored: ['98', 'i'] });

const BY_HEADINGS: { headings: string[]; reading(): Partial<Table> }[] = [
  { headings: OWN_HEADINGS.map(plainHeading), reading: () => ({ tool: 'Wordlight', isOwn: true }) },
  { headings: ['term', 'parent', 'status'], reading: () => ({ tool: 'Lute', statuses: numberedStatuses() }) },
  { headings: ['term', 'phrase', 'meaning1'], reading: () => ({ tool: 'LingQ' }) },
  { headings: ['morphlemma'], reading: () => ({ tool: 'AnkiMorphs', statuses: namedStatuses({ known: [''] }) }) },
  { headings: ['dictform'], reading: () => ({ tool: 'Migaku', statuses: namedStatuses({ skip: ['unknown'] }) }) },
];

const ANKI_SEPARATORS = Object.entries({ comma: ',', semicolon: ';', tab: '\t', space: ' ', pipe: '|', colon: ':' });
const MOST_HEAD_LINES = 20;
const ANKI_HEADER =
  /^#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column):(.{0,2000})$/i;

function isLwtRow({ cells }: Row): boolean {
  return /^([1-5]|98|99)(\.0)?$/.test(cells[4] ?? '') && /^\p{L}/u.test(cells[5] ?? '') && /^\d/.test(cells[6] ?? '');
}

export function tableOfGrid(grid: string[][], languages: NamedLanguage[], firstRow = 1): Table {
  const all = withoutTotal(numbered(grid, firstRow));
  const table = layOut(all, languages);
  const firstOfLwt = all.slice(0, MOST_HEAD_LINES).findIndex(isLwtRow);
  if (firstOfLwt >= 0 && all.filter(isLwtRow).length >= all.length / 2) {
    const columns = { word: 0, meaning: 1, sentence: 2, status: 4, language: 5 };
    const [titles, rows] = [all.slice(0, firstOfLwt), all.slice(firstOfLwt)];
    // LWT puts braces round the word in its sentence.
    for (const { cells } of rows) cells[2] = cells[2]?.replace(/[{}]/g, '') ?? '';
    return { tool: 'LWT', headings: [], titles, rows, columns, statuses: numberedStatuses() };
  }
  const plain = table.headings.map(plainHeading);
  return { ...table, ...BY_HEADINGS.find(({ headings }) => headings.every((name) => plain.includes(name)))?.reading() };
}

function readAnkiText(lines: string[]): Table {
  const count = lines.slice(0, MOST_HEAD_LINES).findLastIndex((line) => ANKI_HEADER.test(line)) + 1;
  const head = new Map<string, string>();
  for (const line of lines.slice(0, count)) {
    const [, key, value] = ANKI_HEADER.exec(line) ?? [];
    // A spreadsheet that saves the file again pads these lines with its own separator.
    if (key) head.set(key.toLowerCase(), value!.replace(/(?<=.)[\s;,]+$/, ''));
  }
  const body = lines
    .slice(count)
    .map((line) => (line.startsWith('#') ? '' : line))
    .join('\n');
  const declared = head.get('separator')?.toLowerCase() ?? '';
  const [, separator] = ANKI_SEPARATORS.find((names) => names.includes(declared) && body.includes(names[1])) ?? [];
  const rows = numbered(cellsOf(body, separator), count + 1);
  const headings = head.has('columns') ? cellsOf(head.get('columns')!, separator)[0]! : [];

  const taken = [...head].filter(([key]) => key.endsWith(' column')).map(([, column]) => parseInt(column) - 1);
  const [first = 0, second] = [...Array(widthOf({ headings, rows })).keys()].filter((at) => !taken.includes(at));
  const { word = first, sentence, meaning = headings.length > 0 ? undefined : second } = columnsNamed(headings);
  const columns = { word, sentence, meaning };
  return { tool: 'Anki', headings, rows, titles: [], columns, statuses: namedStatuses(), isHtml: true };
}

function readPleco(lines: string[]): Table {
  const rows = numbered(lines.map((line) => (line.trimStart().startsWith('//') ? [] : line.split('\t'))));
  const columns = { word: 0, meaning: 2 };
  return { tool: 'Pleco', headings: [], rows, titles: [], columns, statuses: namedStatuses() };
}

export function tableOfText(written: string, fileName: string, languages: NamedLanguage[]): Table {
  const text = written.replace(/\r\n?/g, '\n');
  const lines = text.split('\n');
  const opening = lines.slice(0, MOST_HEAD_LINES);
  if (opening.some((line) => ANKI_HEADER.test(line))) return readAnkiText(lines);
  if (opening.some((line) => /^\p{sc=Han}+(\[\p{sc=Han}+\])?\t[a-zü:]+[1-5]/iu.test(line))) return readPleco(lines);

  // Excel's own way to name the separator.
  const [hint, separator] = /^"?sep=([\t;,|])"?\n/i.exec(text) ?? [''];
  const isOneLine = /^[\p{L}\p{M}'’ -]+$/u.test(text.trim());
  const grid = isOneLine ? [text.trim().split(/ +/)] : cellsOf(text.slice(hint.length), separator);
  const table = tableOfGrid(grid, languages, hint ? 2 : 1);
  if (!/^my_vocabulary.*\.txt$/i.test(fileName)) return table;
  return {
    ...table,
    tool: 'Word Discoverer',
    language: 'en',
    statuses: namedStatuses({ known: [''] }),
    unlistedKnown: null,
  };
}
