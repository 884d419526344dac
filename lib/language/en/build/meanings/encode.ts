/** Builds the files that meanings/records.ts describes. */
import { dictionary as arpabet } from 'cmu-pronouncing-dictionary';
import { readSynsets, type WordSense } from '../../../../../scripts/packs/meanings/synsets';
import { readOwnWords } from '../../../../../scripts/packs/own-words';
import { append, readRows } from '../../../../../scripts/packs/sources';
import { encodeBlocks } from '../../../blocks';
import { type PackFiles, PARTS_OF_SPEECH, type PartOfSpeech } from '../../../contract';
import { encodeShards } from '../../../shards';
import * as records from '../../meanings/records';
import { toIpa } from '../ipa';
import { describer, readSenseFacts } from './describe';
import { generalKey } from './keys';

const LINES_IN_BLOCK = { meanings: 384, translations: 4096 };
/** Our own gloss counts as this many uses, so that it comes before WordNet's. */
const OWN_COUNT = { word: 3000, phrase: 100 };
/** Zipf frequencies, below which the room is not worth it. */
const RAREST = { name: 2.8, translated: 1.8 };
const STATES = 26;
/** A word too rare for the frequency list is kept in these fields: adjectives, the body, states and substances. */
const SCIENCE = [1, 8, STATES, 27];
/** Nearly always a verb and the start of its complement: `go to`, `be on`, `have it`. */
const CHANCE_PHRASE =
  /^(?:be .*|(?:have|do|make|get) (?:it|to|a|in|on|for)|\S+ (?:to|it|a|the|that|is)|(?:the|a|in|on|to|of|and|for|at|as) (?:one|two|this|it|time|all|use|and))$/;

interface Gloss {
  pos: PartOfSpeech;
  gloss: string;
  count: number;
}

/** Ours and Wiktionary's. The latter head tables of translations, and one as short as "dish" defines nothing. */
function readGlosses(): Map<string, Gloss[]> {
  const glosses = new Map<string, Gloss[]>();
  for (const { lemma, pos, gloss } of readOwnWords('en')) append(glosses, lemma, { pos, gloss, count: OWN_COUNT.word });
  for (const [phrase, pos, gloss = ''] of readRows('en/phrases.tsv'))
    append(glosses, phrase, { pos: pos as PartOfSpeech, gloss, count: OWN_COUNT.phrase });
  const ours = new Set(glosses.keys());
  for (const [word, pos, ...texts] of readRows('en/meanings/wiktionary.tsv.gz')) {
    const gloss = texts.filter((text) => text.split(' ').length >= (pos === 'noun' ? 3 : 2)).join('; ');
    if (gloss && !ours.has(word) && !(pos === 'noun' && word.includes(' ')))
      append(glosses, word, { pos: pos as PartOfSpeech, gloss, count: 0 });
  }
  return glosses;
}

/** `lemmas` are those that the analyser gives. */
export async function encodeDictionary(lemmas: Set<string>, zipf: (word: string) => number): Promise<PackFiles> {
  const [wordNet, facts, glosses] = [readSynsets(), readSenseFacts(), readGlosses()];
  const clues = new Map(readRows('en/meanings/clues.tsv.gz').map(([word, id, found]) => [word + id, found!]));

  const isUsual = ({ count, synset }: WordSense): boolean =>
    synset.pos !== 'noun' || synset.field === STATES || count > 0 || (facts.get(synset.id)?.spread ?? 0) > 2;
  function sensesOf(word: string): WordSense[] {
    const all = wordNet.senses.get(word) ?? [];
    const common = all.filter(({ synset }) => synset.members.includes(word));
    if (/[ -]/.test(word)) return common.some(isUsual) ? common : [];
    // To someone who looks up `in`, the inch and the element indium are noise.
    if (glosses.get(word)?.[0]?.pos === 'other') return common.filter(({ count }) => count > 0);
    return common[0] || !lemmas.has(word) || glosses.has(word) || zipf(word) < RAREST.name ? common : all;
  }
  const isWanted = (word: string): boolean =>
    /[ -]/.test(word)
      ? /^[a-z]+(?:[ -][a-z]+){1,4}$/.test(word) && word.split(/[ -]/).every(zipf) && !CHANCE_PHRASE.test(word)
      : zipf(word) > 0 || (lemmas.has(word) && sensesOf(word).some(({ synset }) => SCIENCE.includes(synset.field)));
  const words = [...new Set([...wordNet.senses.keys(), ...glosses.keys()])]
    .filter((word) => (glosses.get(word)?.[0]?.count || isWanted(word)) && (sensesOf(word)[0] || glosses.has(word)))
    .sort();

  // WordNet's own order keeps like meanings together, which packs smaller.
  const used = new Set(words.flatMap((word) => sensesOf(word).map(({ synset }) => synset)));
  const synsets = [...wordNet.synsets.values()].filter((synset) => used.has(synset));
  const lines = new Map(synsets.map(({ id }, line) => [id, line]));
  const meanings = synsets.map(describer(wordNet, facts, zipf)).map(records.encodeMeaning);
  const keys = synsets.map(({ id }) => id);
  const headwords = new Map<string, records.Headword>();
  for (const word of words) {
    const own = (glosses.get(word) ?? []).map(({ pos, gloss, count }): records.StoredSense => {
      keys.push(generalKey(word, pos));
      return [meanings.push(records.encodeMeaning({ ...records.decodeMeaning('0'), pos, gloss })) - 1, count];
    });
    const listed = sensesOf(word).map(({ synset: { id }, count }): records.StoredSense => {
      const found = clues.get(word + id);
      return found ? [lines.get(id)!, count, found] : count ? [lines.get(id)!, count] : [lines.get(id)!];
    });
    const sounds = Object.hasOwn(arpabet, word) ? arpabet[word] : undefined;
    headwords.set(word, { senses: [...own, ...listed], pronunciation: sounds && `/${toIpa(sounds)}/` });
    const [, first, rest] = /^([a-z]+)([ -].*)/.exec(word) ?? [];
    if (first) ((headwords.get(first) ?? headwords.set(first, { senses: [] }).get(first)!).phrases ??= []).push(rest!);
  }

  const translated = new Set(
    words
      .filter((word) => word.split(/[ -]/).every((part) => zipf(part) >= RAREST.translated))
      .flatMap((word) => [
        ...sensesOf(word).map(({ synset }) => synset.id),
        ...PARTS_OF_SPEECH.map((pos) => generalKey(word, pos)),
      ]),
  );
  const translations = records.TRANSLATED_INTO.map((code) => {
    const rows = readRows(`en/meanings/translations-${code}.tsv.gz`).filter(([key]) => translated.has(key));
    return new Map(rows.map(([key, ...found]) => [key, found.join(', ')]));
  });
  for (const word of words) {
    for (const pos of glosses.has(word) ? [] : PARTS_OF_SPEECH) {
      const key = generalKey(word, pos);
      if (translations.some((rows) => rows.has(key))) (headwords.get(word)!.general ??= {})[pos] = keys.push(key) - 1;
    }
  }

  const files: PackFiles = {
    ...(await encodeShards(records.HEADWORD_SHARDS, headwords)),
    [records.MEANINGS_FILE]: await encodeBlocks(meanings, LINES_IN_BLOCK.meanings),
    [records.WORD_PARTS_FILE]: new TextEncoder().encode(JSON.stringify(readRows('en/word-parts.tsv'))),
  };
  for (const [at, code] of records.TRANSLATED_INTO.entries()) {
    const texts = keys.map((key) => translations[at]!.get(key) ?? '');
    files[records.translationsFile(code)] = await encodeBlocks(texts, LINES_IN_BLOCK.translations);
  }
  return files;
}
