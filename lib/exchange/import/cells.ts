/** Cuts text into rows and cells, at whichever separator its writer used. */
import Papa from 'papaparse';
import { t } from '../../i18n/messages';

const SEPARATORS = ['\t', ';', ',', '|'];
/** What people type between a word and its meaning. */
const TYPED_SEPARATORS = [' - ', ' – ', ' — ', ' = ', ': ', '：', '，', '、', '；'];
const SAMPLE_LINES = 200;

/** The separator that most lines have. Of two that every line has, the one that ends the first cell. */
function guessSeparator(text: string): string {
  const lines = text
    .slice(0, 100_000)
    .replace(/"[^"]*"(?=[\t;,|\n]|$)/g, 'x')
    .split('\n', SAMPLE_LINES)
    .filter((line) => line.trim() && !/^(#|\/\/)/.test(line));
  const candidates = [...SEPARATORS, ...TYPED_SEPARATORS].map((separator) => {
    const having = lines.filter((line) => line.includes(separator));
    // No one types a tab inside a cell.
    const place = separator === '\t' ? -1 : (having.at(-1)?.indexOf(separator) ?? Infinity);
    return { separator, count: having.length, place };
  });
  return candidates.sort((a, b) => b.count - a.count || a.place - b.place)[0]!.separator;
}

/** `text` has `\n` for its line ends. */
export function cellsOf(text: string, delimiter = guessSeparator(text)): string[][] {
  const atEverySeparator = (): string[][] => text.split('\n').map((line) => line.split(delimiter));
  if (TYPED_SEPARATORS.includes(delimiter) || !text.includes('"')) return atEverySeparator();
  const unpadded = text.replace(new RegExp(`([${delimiter}]) +"(?!")`, 'g'), '$1"');
  const { data, errors } = Papa.parse<string[]>(unpadded, { delimiter, newline: '\n' });
  if (errors.length === 0) return data;
  // Tools that write tabs mostly quote nothing, so a sentence may well begin with a quotation mark.
  if (delimiter === '\t') return atEverySeparator();
  throw new Error(t('import.error.open-quote', { row: errors[0]!.row! + 1 }));
}
