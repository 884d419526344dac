/** Bilingual dictionaries that translate words, not senses. Each gives an English word's translations, best first. */
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { PartOfSpeech } from '../../../lib/language/contract';
import { readCedict } from '../../../lib/language/zh/pack/sources';

/** Without a part of speech where the dictionary gives none. */
export interface Translated {
  english: string;
  pos?: PartOfSpeech;
  words: string[];
}

const POS: Record<string, PartOfSpeech> = {
  ...{ n: 'noun', s: 'noun', v: 'verb', vt: 'verb', vi: 'verb', vr: 'verb' },
  ...{ a: 'adjective', adj: 'adjective', adv: 'adverb' },
};

const unzip = (path: string): string => gunzipSync(readFileSync(path)).toString();
const bare = (text: string): string =>
  text
    .replace(/\([^()]*\)|\[.*?\]|<.*?>|\{.*?\}| \/\S+\/|\b(?:s[bt]h?|etw|jd[nms]?)\.\/?/g, '')
    .replace(/\s+/g, ' ')
    .trim();

interface FreeDictEntry extends Omit<Translated, 'words'> {
  tag: string;
  lines: string[];
}

function freeDictEntries(path: string): FreeDictEntry[] {
  const [, ...fields] = unzip(path).split(/^([A-Za-z][A-Za-z' -]*) \/.*\/(?: <(\w+)>.*)?$/m);
  return Array.from({ length: fields.length / 3 }, (_, at) => {
    const [english = '', tag = '', body = ''] = fields.slice(at * 3, at * 3 + 3);
    return { english, tag, pos: POS[tag], lines: body.trim().split('\n') };
  });
}

export function readFreeDict(path: string): Translated[] {
  return freeDictEntries(path).map(({ english, pos, lines }) => ({
    english: english.toLowerCase(),
    pos,
    words: lines
      .filter((line, at) => at === 0 || /^\d+\. /.test(line))
      .flatMap((line) => bare(line.split('  ')[0]!.replace(/^\d+\. |( \d+)?\.$/g, '')).split(/[,;] /)),
  }));
}

/** The dictionaries that WikDict makes from Wiktionary give each sense a short English gloss. */
export function readWiktionaryGlosses(path: string): Translated[] {
  return freeDictEntries(path)
    .filter(({ english, tag }) => english === english.toLowerCase() && tag !== 'pn')
    .map(({ english, pos = 'other', lines }) => ({
      english,
      pos,
      words: lines.filter((line, at) => at > 0 && /^[ -~’‘“”–]+$/.test(line) && !/^ ?\d+\./.test(line)),
    }));
}

export function readMueller(path: string): Translated[] {
  return [...unzip(path).matchAll(/^([a-z][a-z' -]*)\n((?: .*\n)+)/gm)].flatMap(([, english, body]) =>
    body!.split(/^ +\d\. /m).map((part) => ({
      english: english!,
      pos: POS[/_(n|v|a|adv)\./.exec(part)?.[1] ?? ''],
      words: bare(part)
        .split(/\d+\) /)
        .flatMap((sense) =>
          sense
            // Labels go, and with them the "of" in "participle of".
            .replace(/_\S+(?: от )?|^[IV ]+/g, '')
            // An English example follows the translations.
            .replace(/[a-z=].*/i, '')
            .split(/[,;]/)
            .slice(0, 3),
        ),
    })),
  );
}

/** Each line is `headwords | related phrases :: their translations`. Main senses have the most phrases. */
export function readDing(path: string): Translated[] {
  const lines = readFileSync(path, 'utf8').split('\n');
  const entries = lines.map((line) =>
    line
      .replace(/\([^()]*\)/g, '')
      .split(' :: ')
      .map((side) => side.split(' | ')),
  );
  return entries
    .sort((a, b) => b[0]!.length - a[0]!.length)
    .flatMap(([german = [], english = []]) =>
      german.flatMap((headwords, at) => {
        const pos = /\{[mfn][,}]/.test(headwords) ? 'noun' : POS[/\{(adj|adv|v[tir]?)\}/.exec(headwords)?.[1] ?? ''];
        const words = bare(headwords).split(/ ?; /).slice(0, 3);
        if (at > 0 && !pos) return [];
        return bare(english[at] ?? '')
          .split(/ ?; /)
          .map((word) => ({ english: word.replace(/^to /, ''), pos, words }));
      }),
    );
}

/** 阴间, the underworld, means "distressing" only on the internet. */
const NOT_STANDARD = /\([^)]*\b(?:slang|neologism|dialect|Cantonese|vulgar|derog|archaic|jocular)\b[^)]*\)/;

export function readCedictBackwards(frequencies: Map<string, number>): Translated[] {
  return readCedict()
    .filter(({ pinyin, english }) => pinyin === pinyin.toLowerCase() && !english.join().includes('(vulgar)'))
    .flatMap(({ simplified, english }) =>
      english
        .filter((gloss) => !NOT_STANDARD.test(gloss))
        .flatMap((gloss) => bare(gloss).split('; '))
        .map((gloss, place) => ({
          english: gloss.replace(/^(to|an?) /, ''),
          pos: gloss.startsWith('to ') ? ('verb' as const) : undefined,
          words: [simplified],
          // A lone character seldom stands as a word.
          score: (frequencies.get(simplified) ?? 0) - place / 2 - (simplified.length === 1 ? 2 : 0),
        })),
    )
    .sort((a, b) => b.score - a.score);
}
