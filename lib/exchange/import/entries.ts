/** Reads a table's rows as words, by the columns and meanings that were guessed or chosen. */
import type { Status } from '../../learner/status';
import { withoutFormulaGuards } from '../spreadsheet';
import { languageNamed, type NamedLanguage } from './headings';
import { EVERY_COLUMN, refuseIfTooLong, type Role, type Skipped, type SkipReason, type Table } from './table';

export interface Entry {
  row: number;
  word: string;
  /** Absent where the row does not say. */
  language?: string;
  /** Absent until the user has said what the row's status value means. */
  status?: Status;
  /** When the row was last changed, by the file's own account. */
  at?: number;
  meaning?: string;
  encounter?: { sentence: string; title: string; url: string };
}

const MAX_TEXT_LENGTH = 1000;
const CLOCK_SLACK_MS = 300_000;
const MOST_WORDS_IN_PHRASE = 6;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ' };
/** Soft hyphens, Lute's zero-width spaces, direction marks and Pleco's private-use formatting. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\p{Co}]/gu;

function textOfHtml(html: string): string {
  return html
    .replace(/<(rt|style|script)\b[^<>]*>[^<]*|\[sound:[^[\]]*\]/gi, '')
    .replace(/<\/?(br|div|p|li)\b[^<>]*>/gi, '\n')
    .replace(/<\/?[a-z!][^<>]*>/gi, '')
    .replace(/&(?:#(\d{1,6}|x[\da-f]{1,5})|(\w{2,4}));/gi, (entity, number, name) =>
      number ? String.fromCodePoint(Number(`0${number}`)) : (ENTITIES[name] ?? entity),
    )
    .trim();
}

const CLOZE = /\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}/g;

/** After a word in Latin letters: any transcription and parts of speech, and a meaning in Chinese. */
const CHINESE_GLOSS = /^([\p{sc=Latin}'’ -]+?) (?:\/[^/]+\/ ?)?(?:[a-z]{1,4}\.[ &/]*)*\p{sc=Han}.*/u;

/** Drops what people write round a word: a number or bullet, a gloss, quotes, a second spelling, pinyin. */
function wordIn(cell: string): string | undefined {
  if (/^[a-zA-Z]{1,100}$/.test(cell)) return cell;
  const word = ([...cell.matchAll(CLOZE)][0]?.[1] ?? cell.split('\n')[0]!)
    .slice(0, 300)
    .replace(INVISIBLE, '')
    .normalize('NFKC')
    .replace(/\([^()]*\)|\[[^[\]]*\]|^\s*\d+[.)]?\s+|^\d+[.)]/g, ' ')
    .replace(/\s+/g, ' ')
    .replace(/^[ "'“”„‘’«»¿¡•·*–—-]+|(?:[,;] .*| ?\/ ?\p{L}+|[ "'“”‘’«».,;:!?*。]+)$/gu, '')
    .replace(CHINESE_GLOSS, '$1')
    .replace(/(?<=\p{sc=Han}) (?!\p{sc=Han}).*/u, '')
    .replace(/(?<=\p{sc=Han}) /gu, '');
  return /^\p{L}[\p{L}\p{M}'’ -]{0,99}$/u.test(word) && word.split(' ').length <= MOST_WORDS_IN_PHRASE
    ? word
    : undefined;
}

/**
 * Only forms that cannot be misread: 01/02/2024 is no date here, and the row then counts as undated. So does one from
 * the future. Tools write UTC; of a person's time without a zone the earlier reading is taken, which overrides less.
 */
function timeOf(cell: string, isFromTool: boolean): number | undefined {
  const [, day, time = '00:00', zone] = /^(\d{4}-\d\d-\d\d)(?:[ T]([\d:.]+) ?(Z|[+-][\d:]+)?)?$/.exec(cell) ?? [];
  const zones = zone ? [zone] : isFromTool ? ['Z'] : ['Z', ''];
  const at = /^\d{13}$|^\d{10}$/.test(cell)
    ? Number(cell.padEnd(13, '0'))
    : Math.min(...zones.map((one) => Date.parse(`${day}T${time}${one}`)));
  return at > 0 && at < Date.now() + CLOCK_SLACK_MS ? at : undefined;
}

export interface Reading {
  entries: Entry[];
  skipped: Skipped[];
  /** How many words have each value of the status column. */
  statusValues: Map<string, number>;
}

export function readEntries(table: Table, languages: NamedLanguage[]): Reading {
  const { columns, headings, statuses, isHtml, isOwn } = table;
  const reading: Reading = { entries: [], skipped: [], statusValues: new Map() };
  const skip = (row: number, text: string, reason: SkipReason): unknown => reading.skipped.push({ row, text, reason });
  const plain = (cell = ''): string => {
    const text = isOwn ? withoutFormulaGuards(cell) : isHtml || /<\/[a-z]+>/.test(cell) ? textOfHtml(cell) : cell;
    return text.slice(0, 2 * MAX_TEXT_LENGTH);
  };
  const codes = new Map<string, string | undefined>();
  // A stray separator shifts the later cells, which matters where they decide something.
  const checksWidth = headings.length > 0 && (columns.status ?? columns.language) !== undefined;

  for (const { number, cells } of table.titles) skip(number, cells.join(' ').trim(), 'title');
  for (const { number: row, cells } of table.rows) {
    const cell = (role: Role): string => cells[columns[role] ?? -1] ?? '';
    const prose = (role: Role): string =>
      cell(role) &&
      plain(cell(role))
        .replace(CLOZE, '$1')
        .replace(INVISIBLE, '')
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim()
        .slice(0, MAX_TEXT_LENGTH);
    const languageName = cell('language');
    if (!codes.has(languageName)) codes.set(languageName, languageNamed(languageName, languages));
    const language = codes.get(languageName);
    const value = cell('status')
      .toLowerCase()
      .normalize('NFKC')
      .replace(/(?<=^\d+)[.,]0+$|\.$/, '');
    const status = statuses.get(value);

    for (const written of columns.word === EVERY_COLUMN ? cells.filter(Boolean) : [cell('word')]) {
      const text = plain(written);
      const word = isOwn ? text.slice(0, 200) : wordIn(text);
      if (!text) skip(row, cells.join(' ').trim(), 'no-word');
      else if (checksWidth && cells.slice(headings.length).some(Boolean)) skip(row, text, 'extra-cells');
      else if (languageName && !language) skip(row, `${text} (${languageName})`, 'language');
      else if (!word) skip(row, text, 'not-a-word');
      else {
        reading.statusValues.set(value, (reading.statusValues.get(value) ?? 0) + 1);
        if (status === 'skip') {
          skip(row, word, 'no-status');
          continue;
        }
        const sentence = prose('sentence');
        const url = /^(https?|file):\/\/\S{1,8000}$/.test(cell('url')) ? cell('url') : '';
        const encounter = sentence ? { sentence, title: prose('title'), url } : undefined;
        const at = cell('date') ? timeOf(cell('date'), !!table.tool) : undefined;
        reading.entries.push({ row, word, language, status, at, meaning: prose('meaning') || undefined, encounter });
      }
    }
  }
  refuseIfTooLong(reading.entries.length);
  return reading;
}
