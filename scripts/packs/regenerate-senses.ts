/** Picks English senses for Spanish, French and German words. regenerate-senses.sh fetches the sources and runs this. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { PartOfSpeech } from '../../lib/language/contract';
import { ROOT } from './library';
import { append } from './sources';
import { readWordfreq } from './wordfreq';

/** `english` is the one word that it amounts to. A source's `score` says how far it is trusted for this sense. */
type Candidate = { word: string; pos: PartOfSpeech; english: string; gloss: string; score: number };

const MOST_SENSES = 4;
const LONGEST_DEFINITION = 70;
const POS: Record<string, PartOfSpeech> = { n: 'noun', v: 'verb', a: 'adjective', s: 'adjective', r: 'adverb' };
const [corpora = '', debian = ''] = process.argv.slice(2);
const lines = (...path: string[]): string[] => readFileSync(join(...path), 'utf8').split('\n');
const english = readWordfreq('en');

/** WordNet 3.0, to which the other wordnets are keyed. Names are left out. */
function readSynsets(): Map<string, Omit<Candidate, 'word'>> {
  const counts = new Map<string, number>();
  for (const line of lines(corpora, 'wordnet/index.sense')) {
    const [key = '', offset, , count] = line.split(' ');
    counts.set(`${key.split('%')[0]} ${offset}`, Number(count));
  }
  const synsets = new Map<string, Omit<Candidate, 'word'>>();
  for (const line of ['noun', 'verb', 'adj', 'adv'].flatMap((file) => lines(corpora, `wordnet/data.${file}`))) {
    const [head = '', text] = line.split(' | ');
    const [offset, , type = '', size = '', ...fields] = head.split(' ');
    if (!text || head.includes(' @i ')) continue;
    const count = (member: string): number => counts.get(`${member.toLowerCase()} ${offset}`) ?? 0;
    const members = Array.from({ length: parseInt(size, 16) }, (_, at) => fields[at * 2]!.replace(/\(.*/, ''));
    const [first = '', second] = members.sort((a, b) => count(b) - count(a));
    const words = (second && (count(second) || english.get(second)) ? `${first}, ${second}` : first).replaceAll(
      '_',
      ' ',
    );
    const definition = text
      .replace(/\(.*?\) ?/g, '')
      .split(/[;:]/)[0]!
      .trim()
      .replaceAll('`', "'");
    synsets.set(`${offset}-${type.replace('s', 'a')}`, {
      pos: POS[type]!,
      english: first,
      gloss: definition && definition.length <= LONGEST_DEFINITION ? `${words} (${definition})` : words,
      score: Math.log10(1 + count(first)),
    });
  }
  return synsets;
}
const synsets = readSynsets();

function fromWordnet(file: string, trust: number): Candidate[] {
  return lines(corpora, file).flatMap((line) => {
    const [id = '', kind, word = ''] = line.split('\t');
    const synset = kind?.endsWith('lemma') && synsets.get(id);
    return synset ? [{ ...synset, word: word.trim(), score: trust + synset.score }] : [];
  });
}

function translation(word: string, pos: PartOfSpeech, translations: string[], trust: number): Candidate {
  const first = translations[0]!.replace(/^to /, '');
  const score = trust + (english.get(first) ?? 0) / 3;
  return { word, pos, english: first, gloss: translations.slice(0, 3).join(', '), score };
}

function fromFreeDict(file: string): Candidate[] {
  const entries = gunzipSync(readFileSync(join(debian, file))).toString();
  return [...entries.matchAll(/^(\S+) \/.*\/ <(n|v|adj|adv)\b.*>\n(?:1\. )?(.+)/gm)].map(([, word, type, text]) =>
    translation(word!, POS[type === 'adv' ? 'r' : type![0]!]!, text!.split(', '), 3),
  );
}

/** Each line is `headwords | related phrases :: their translations`. Main senses have the most phrases. */
function fromDing(file: string): Candidate[] {
  const bare = (text: string): string =>
    text
      .replace(/\(.*?\)|\[.*?\]|<.*?>|\{.*?\}| \/\S+\/|\b(?:s[bt]h?|etw|jd[nms]?)\.\/?/g, '')
      .replace(/\s+/g, ' ')
      .trim();
  return lines(debian, file).flatMap((line) => {
    const [german = [], translated = []] = line
      .replace(/\([^()]*\)/g, '')
      .split(' :: ')
      .map((side) => side.split(' | '));
    const translations = (translated[0] ?? '')
      .replace(/\{.*?\}/g, '')
      .split(';')
      .map(bare)
      .filter(Boolean);
    if (!translations[0]) return [];
    const type = /\{(adj|adv|v[tir]?)\}/.exec(german[0]!)?.[1];
    return german[0]!.split('; ').flatMap((headword, place) => {
      const noun = /\{[mfn][,}]/.test(headword) || (german.length === 1 && headword.includes('{pl}'));
      if (!noun && !type) return [];
      const pos = noun ? 'noun' : POS[type === 'adv' ? 'r' : type![0]!]!;
      const word = bare(headword).replace(/^sich /, '');
      return translation(word, pos, translations, 1 + Math.log10(german.length) * 2 - place * 0.3);
    });
  });
}

function write(code: string, candidates: Candidate[]): void {
  const frequencies = readWordfreq(code);
  const byWord = new Map<string, Candidate[]>();
  for (const candidate of candidates) {
    const word = code === 'de' ? candidate.word : candidate.word.toLowerCase();
    const inUse = word
      .toLowerCase()
      .replaceAll('ß', 'ss')
      .split('-')
      .every((part) => frequencies.has(part));
    if (inUse) append(byWord, word, candidate);
  }
  const rows = [...byWord].flatMap(([word, all]) => {
    // Sources that agree on an English word back each other up.
    const agreed = (one: Candidate): number =>
      one.score + 0.7 * Math.min(2, all.filter((other) => other.english === one.english).length - 1);
    const ordered = all.map((one) => ({ ...one, score: agreed(one) })).sort((a, b) => b.score - a.score);
    const distinct = ordered.filter(
      (one, at) => ordered.findIndex((other) => other.english === one.english && other.pos === one.pos) === at,
    );
    return distinct
      .filter(
        (one, at) =>
          (at < MOST_SENSES && one.score > ordered[0]!.score - 2.5) ||
          (distinct.find(({ pos }) => pos === one.pos) === one && one.score > ordered[0]!.score - 4),
      )
      .map(({ pos, gloss }) => `${word}\t${pos}\t${gloss}\n`);
  });
  writeFileSync(join(ROOT, 'data', code, 'senses.tsv.gz'), gzipSync(rows.join(''), { level: 9 }));
}

const wiktionary = (language: string): Candidate[] => fromWordnet(`extended_omw/wikt/wn-wikt-${language}.tab`, 3);
write('es', [...wiktionary('spa'), ...fromWordnet('omw-1.4/mcr/wn-data-spa.tab', 1.5)]);
write('fr', [
  ...wiktionary('fra'),
  ...fromFreeDict('dictd/freedict-fra-eng.dict.dz'),
  ...fromWordnet('omw-1.4/fra/wn-data-fra.tab', -0.5),
]);
write('de', [...wiktionary('deu'), ...fromDing('trans/de-en')]);
