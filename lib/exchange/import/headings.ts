/** What tools and people call their columns, statuses and languages. */
import type { LanguageDescriptor } from '../../language/contract';
import type { Status } from '../../learner/status';
import { type Columns, type Role, ROLES, type StatusMeanings } from './table';

export type NamedLanguage = Pick<LanguageDescriptor, 'code' | 'name' | 'nativeName'>;

/** The surest first. */
const HEADINGS: Record<Role, string> = {
  word: `morphlemma dictform lemma word words term terms headword vocab vocabulary vocabularyword targetword expression
    front simplified hanzi traditional wort wörter vokabel palabra palabras mot mots 单词 單詞 词 词语 詞語 生词 汉字 単語`,
  status: 'status knownstatus state known estado statut 状态',
  language: 'language lang languagecode sprache idioma langue 语言',
  sentence: 'sentence example examplesentence context usage phrase satz beispiel frase ejemplo exemple 例句',
  meaning: `note notes meaning meaning1 translation definition back bedeutung übersetzung significado traducción
    traduction 释义 意思 翻译`,
  date: 'changedutc mod modified updated added dateadded date created',
  title: 'source title',
  url: 'url link address',
};

const STATUS_NAMES: Record<Status | 'skip', string> = {
  known: 'known,well known,well-known,learned,learnt,mastered,mature,bekannt,conocida,connu,已掌握',
  learning: 'learning,studying,lernen,aprendiendo,学习中',
  ignored: 'ignored,ignore',
  name: 'name',
  skip: '',
};

export const plainHeading = (heading: string): string =>
  heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

const NAMES = ROLES.map((role) => ({ role, names: HEADINGS[role].split(/\s+/) }));

export function columnsNamed(headings: string[]): Columns {
  const plain = headings.map(plainHeading);
  const columns: Columns = {};
  for (const { role, names } of NAMES) {
    const name = names.find((candidate) => plain.includes(candidate));
    if (name) columns[role] = plain.indexOf(name);
  }
  return columns;
}

/** The statuses that are spelt out. Numbers mean something else in each tool, so they are not among them. */
export function namedStatuses(more: Partial<Record<Status | 'skip', string[]>> = {}): StatusMeanings {
  const meanings: StatusMeanings = new Map();
  for (const [status, names] of Object.entries(STATUS_NAMES) as [Status, string][]) {
    for (const name of [...names.split(',').filter(Boolean), ...(more[status] ?? [])]) meanings.set(name, status);
  }
  return meanings;
}

/** Takes a code (`en-US`, `zh_CN`) or a text that holds the name (`Mandarin Chinese`, `Español`). */
export function languageNamed(text: string, languages: NamedLanguage[]): string | undefined {
  const words = text
    .normalize('NFKC')
    .toLowerCase()
    .split(/[^\p{L}]+/u);
  return languages.find(
    ({ code, name, nativeName }) =>
      words[0] === code || words.includes(name.toLowerCase()) || words.includes(nativeName.toLowerCase()),
  )?.code;
}
