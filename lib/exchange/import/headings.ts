/** What tools and people call their columns, statuses and languages. */
import { t } from '../../i18n/messages';
import type { LanguageDescriptor } from '../../language/contract';
import type { Status } from '../../learner/status';
import { type Columns, type Role, ROLES, type StatusMeanings } from './table';

export type NamedLanguage = Pick<LanguageDescriptor, 'code'>;

/** The surest first. */
const HEADINGS: Record<Role, string> = {
  word: `morphlemma dictform lemma word words term terms headword vocab vocabulary vocabularyword targetword expression
    front simplified hanzi traditional wort wörter vokabel palabra palabras mot mots 单词 單詞 词 词语 詞語 生词 生詞 汉字 漢字 単語
    词汇 詞彙 單字 英文单词 英语单词 词条`,
  status: 'status knownstatus state known estado statut 状态 狀態 学习状态 掌握程度 掌握情况 是否掌握',
  language: 'language lang languagecode sprache idioma langue 语言 語言 语种',
  sentence: 'sentence example examplesentence context usage phrase satz beispiel frase ejemplo exemple 例句 句子 原句',
  meaning: `note notes meaning meaning1 translation definition back bedeutung übersetzung significado traducción
    traduction 释义 中文释义 词义 意思 中文意思 含义 解释 翻译 中文翻译 釋義 翻譯 笔记 备注`,
  date: 'changedutc mod modified updated added dateadded date created 日期 时间 添加时间',
  title: 'source title 来源 出处',
  url: 'url link address 网址 链接',
};

const STATUS_NAMES: Record<Status | 'skip', string> = {
  known:
    'known,well known,well-known,learned,learnt,mastered,mature,bekannt,conocida,connu,已认识,认识,已掌握,掌握,熟悉,已学会',
  learning: 'learning,studying,lernen,aprendiendo,学习中,學習中,正在学',
  ignored: 'ignored,ignore,已忽略,忽略',
  name: 'name,专有名词',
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

/** For a source that has no header of its own. */
export function headingsFor(roles: Role[]): string[] {
  return roles.map((role) => t(`import.heading.${role}`));
}

/** The statuses that are spelt out. Numbers mean something else in each tool, so they are not among them. */
export function namedStatuses(more: Partial<Record<Status | 'skip', string[]>> = {}): StatusMeanings {
  const meanings: StatusMeanings = new Map();
  for (const [status, names] of Object.entries(STATUS_NAMES) as [Status, string][]) {
    for (const name of [...names.split(',').filter(Boolean), ...(more[status] ?? [])]) meanings.set(name, status);
  }
  return meanings;
}

const namesByCode = new Map<string, string[]>();

/** In English, in itself and in Chinese, which has two words for each: 英语 and 英文, 汉语 and 中文. */
function namesOf(code: string): string[] {
  if (!namesByCode.has(code)) {
    const names = ['en', code, 'zh'].map((of) =>
      new Intl.DisplayNames(of, { type: 'language' }).of(code)!.toLowerCase(),
    );
    namesByCode.set(code, [...names, code === 'zh' ? '汉语' : names[2]!.replace('语', '文')]);
  }
  return namesByCode.get(code)!;
}

/** Takes a code (`en-US`, `zh_CN`) or a text that holds the name (`Mandarin Chinese`, `Español`, `英文`). */
export function languageNamed(text: string, languages: NamedLanguage[]): string | undefined {
  const words = text
    .normalize('NFKC')
    .toLowerCase()
    .split(/[^\p{L}]+/u);
  return languages.find(({ code }) => words[0] === code || namesOf(code).some((name) => words.includes(name)))?.code;
}
