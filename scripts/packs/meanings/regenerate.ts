/** Writes the tables in data/en/meanings. regenerate.sh fetches the sources and runs this. */
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { decode } from '@msgpack/msgpack';
import { Converter } from 'opencc-js';
import type { PartOfSpeech } from '../../../lib/language/contract';
import { openLibrary, ROOT } from '../library';
import { readOwnWords } from '../own-words';
import { append, readRows } from '../sources';
import { learnClues } from './clues';
import { borrowFromKin } from './kin';
import { readSemCor } from './semcor';
import { readSynsets, synsetId } from './synsets';
import { translate } from './translations';
import * as dictionaries from './word-dictionaries';

const [corpora = '', debian = '', wordfreq = ''] = process.argv.slice(2);
const FOLDER = join(ROOT, 'data/en/meanings');
const WIKTIONARY = join(corpora, 'extended_omw/wikt');
/** Two senses are close if this many languages, and this share of those that translate both, use one word for both. */
const CLOSE = { languages: 3, share: 0.22 };

const freeDictPath = (language: string): string => join(debian, `dictd/freedict-eng-${language}.dict.dz`);
const freeDict = (language: string) => () => dictionaries.readFreeDict(freeDictPath(language));
/** Wiktionary's code, the script, a wordnet with the trust in it (Wiktionary's is 2), and a dictionary. */
const LANGUAGES: Record<string, [string, RegExp, [string, number]?, (() => dictionaries.Translated[])?]> = {
  ar: ['arb', /\p{sc=Arab}/u, ['arb/wn-data-arb', 1], freeDict('ara')],
  de: ['deu', /[a-z]/, undefined, () => dictionaries.readDing(join(debian, 'trans/de-en'))],
  es: ['spa', /[a-z]/, ['mcr/wn-data-spa', 1.3], freeDict('spa')],
  fr: ['fra', /[a-z]/, ['fra/wn-data-fra', 0.5], freeDict('fra')],
  id: ['ind', /[a-z]/, ['msa/wn-data-ind', 0.7], freeDict('ind')],
  it: ['ita', /[a-z]/, ['ita/wn-data-ita', 1.5], freeDict('ita')],
  ja: ['jpn', /^[^a-z]+$/, ['jpn/wn-data-jpn', 1], freeDict('jpn')],
  ko: ['kor', /\p{sc=Hang}/u],
  nl: ['nld', /[a-z]/, ['nld/wn-data-nld', 1], freeDict('nld')],
  pl: ['pol', /[a-z]/, ['pol/wn-data-pol', 1.5]],
  pt: ['por', /[a-z]/, ['por/wn-data-por', 1], freeDict('por')],
  ru: ['rus', /^[а-яё][а-яё -]+$/i, undefined, () => dictionaries.readMueller(join(debian, 'dictd/mueller7.dict.dz'))],
  tr: ['tur', /[a-z]/, undefined, freeDict('tur')],
  zh: ['cmn', /^\p{sc=Han}+$/u, ['cow/wn-data-cmn', 1.5], () => dictionaries.readCedictBackwards(frequenciesOf('zh'))],
};

function write(name: string, rows: string[][]): void {
  const text = rows.map((row) => `${row.join('\t')}\n`).sort();
  writeFileSync(join(FOLDER, `${name}.tsv.gz`), gzipSync(text.join(''), { level: 9 }));
}

function frequenciesOf(code: string): Map<string, number> {
  const path = ['large', 'small'].map((size) => join(wordfreq, `${size}_${code}.msgpack.gz`)).find(existsSync)!;
  const [, ...buckets] = decode(gunzipSync(readFileSync(path))) as [unknown, ...string[][]];
  return new Map(buckets.flatMap((forms, bucket) => forms.map((form) => [form, (900 - bucket) / 100] as const)));
}

const wordNet = readSynsets();
// The other wordnets are keyed to WordNet 3.0.
const newIds = new Map<string, string>();
for (const [key, { synset }] of readSynsets(join(corpora, 'wordnet')).keys) {
  if (wordNet.keys.has(key) && !newIds.has(synset.id)) newIds.set(synset.id, wordNet.keys.get(key)!.synset.id);
}

function readWordnet(path: string): Map<string, string[]> {
  const words = new Map<string, string[]>();
  for (const [, offset, letter, word] of readFileSync(path, 'utf8').matchAll(/^(\d+)-(\w)\t\S*lemma\t([^\t\r\n]+)/gm)) {
    const id = newIds.get(synsetId(letter!, offset!));
    if (id) append(words, id, word!);
  }
  return words;
}

const readOpenWordnet = (path: string): Map<string, string[]> => readWordnet(join(corpora, `omw-1.4/${path}.tab`));

/** How many of Wiktionary's languages translate each sense, which tells how usual it is, and the senses close to it. */
function describeSenses(): string[][] {
  const files = readdirSync(WIKTIONARY).filter((name) => /(?<!eng)\.tab$/.test(name));
  const wiktionary = files.map((file) => readWordnet(join(WIKTIONARY, file)));
  const others = Object.values(LANGUAGES).flatMap(([, , wordnet]) => (wordnet ? readOpenWordnet(wordnet[0]) : []));
  const shared = new Map<string, { languages: number; spread: number; with: Map<string, number> }>();
  for (const words of [...wiktionary, ...others]) {
    const meanings = new Map<string, string[]>();
    for (const [id, list] of words) for (const word of list) append(meanings, id[0] + word, id);
    for (const [id, list] of words) {
      const counts = shared.get(id) ?? shared.set(id, { languages: 0, spread: 0, with: new Map() }).get(id)!;
      counts.languages++;
      if (!others.includes(words)) counts.spread++;
      for (const other of new Set(list.flatMap((word) => meanings.get(id[0] + word)!)))
        counts.with.set(other, (counts.with.get(other) ?? 0) + 1);
    }
  }
  return [...shared].flatMap(([id, counts]) => {
    const { members, links } = wordNet.synsets.get(id)!;
    const close = [...counts.with]
      .filter(
        ([other, n]) =>
          n >= Math.max(CLOSE.languages, CLOSE.share * Math.min(counts.languages, shared.get(other)!.languages)),
      )
      // Two senses of one English word are often translated alike by mistake.
      .filter(([other]) => !wordNet.synsets.get(other)!.members.some((word) => members.includes(word)))
      .filter(([other]) => !links.some(([symbol, to]) => symbol === '!' && to === other))
      .sort((a, b) => b[1] - a[1]);
    return counts.spread || close[0] ? [[id, String(counts.spread), ...close.slice(0, 5).map(([other]) => other)]] : [];
  });
}

const english = frequenciesOf('en');
const inUse = (word: string): boolean => word.split(/[ -]/).every((part) => english.has(part));
const headwords = new Map<string, PartOfSpeech[]>();
for (const [word, senses] of wordNet.senses) {
  const common = senses.filter(({ synset }) => synset.members.includes(word));
  if (common[0] && inUse(word)) headwords.set(word, [...new Set(common.map(({ synset }) => synset.pos))]);
}
for (const { lemma, pos } of readOwnWords('en')) append(headwords, lemma, pos);
for (const [phrase, pos] of readRows('en/phrases.tsv')) append(headwords, phrase, pos as PartOfSpeech);

const glosses = new Map<string, string[]>();
const paraphrases = new Map<string, string[]>();
for (const language of ['fin', 'jpn', 'bul']) {
  for (const { english: word, pos, words } of dictionaries.readWiktionaryGlosses(freeDictPath(language))) {
    // "Translations" and its like head a table and define nothing.
    const defining = words.filter((gloss) => gloss !== word && !/translations?\b|all senses|^see /i.test(gloss));
    const isNew = !wordNet.senses.get(word)?.some(({ synset }) => synset.members.includes(word));
    // Where both have a single sense, Wiktionary's gloss is a second wording of WordNet's, and often a plainer one.
    const [sense, other] = wordNet.senses.get(word)?.filter(({ synset }) => synset.pos === pos) ?? [];
    const isPlain = /^[a-z]+(?:,? [a-z]+){1,6}$/.test(defining[0] ?? '') && !defining[0]!.includes(word.slice(0, 5));
    if (sense && !other && words.length === 1 && isPlain && english.has(word) && !paraphrases.has(sense.synset.id))
      paraphrases.set(sense.synset.id, [sense.synset.id, defining[0]!]);
    if (!defining[0] || !isNew || !inUse(word) || glosses.has(word + pos)) continue;
    glosses.set(word + pos, [word, pos!, ...defining.slice(0, 2)]);
    append(headwords, word, pos!);
  }
}
write('wiktionary', [...glosses.values()]);
write('paraphrases', [...paraphrases.values()]);
write('senses', describeSenses());
const clues = learnClues(readSemCor(join(corpora, 'semcor'), wordNet, 'training', 'tuning'));
write(
  'clues',
  [...clues].map(([{ word, synset }, found]) => [word, synset.id, found.join(' ')]),
);
copyFileSync(join(corpora, 'semcor/LICENSE'), join(FOLDER, 'licences/semcor.txt'));

const simplify = Converter({ from: 't', to: 'cn' });
for (const [code, [wiktionary, script, wordnet, dictionary]] of Object.entries(LANGUAGES)) {
  const wordnets = [{ words: readWordnet(join(WIKTIONARY, `wn-wikt-${wiktionary}.tab`)), trust: 2 }];
  if (wordnet) {
    const [path, trust] = wordnet;
    wordnets.push({ words: readOpenWordnet(path), trust });
    copyFileSync(join(corpora, 'omw-1.4', path, '../LICENSE'), join(FOLDER, `licences/wordnet-${code}.txt`));
  }
  if (code === 'es') {
    const kin = ['por/wn-data-por', 'ita/wn-data-ita', 'fra/wn-data-fra', 'mcr/wn-data-cat', 'mcr/wn-data-glg'];
    const { lexicon } = await (await openLibrary()).language(code);
    wordnets.push({ words: borrowFromKin(lexicon.lemmas(), kin.map(readOpenWordnet)), trust: 0.5 });
  }
  const tidy = (raw: string): string => {
    // Stress marks, vowel points and the wordnets' own notation would make one word look like several.
    const word = raw
      .normalize('NFKC')
      .replace(/[\u0301\u064b-\u0652+]|\.+$/g, '')
      .replaceAll('_', ' ')
      .trim();
    if (!script.test(word) || !/^[\p{L}\p{M}'’ ・-]{1,32}$/u.test(word) || /^(GAP|PSEUDOGAP)/.test(word)) return '';
    return code === 'zh' ? simplify(word) : word;
  };
  const sources = { wordnets, dictionary: dictionary?.() ?? [], frequencies: frequenciesOf(code), tidy };
  write(
    `translations-${code}`,
    [...translate(wordNet, headwords, sources)].map(([key, words]) => [key, ...words]),
  );
}
