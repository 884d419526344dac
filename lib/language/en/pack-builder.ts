import { namesAmong, readEnglishSpellings } from '../../../scripts/packs/english-words';
import { addOwnWords, readOwnWords } from '../../../scripts/packs/own-words';
import { append, readRows } from '../../../scripts/packs/sources';
import { type Base, encodeWordList, type WeightedReading } from '../../../scripts/packs/word-list';
import { readWordfreq } from '../../../scripts/packs/wordfreq';
import { readWordNet } from '../../../scripts/packs/wordnet';
import type { PackFiles, PartOfSpeech } from '../contract';
import { encodeTable } from '../table';
import { TERM_ENDINGS } from './affixes';
import { basesOf } from './build/derivation';
import { visibleOpposites } from './build/opposites';
import { encodeDictionary } from './build/meanings/encode';
import { type EnglishSources, isCommonIn, readingsOf } from './build/readings';
import { americanSpelling } from './build/spelling';
import { encodeTaggerModel } from './build/tagger-model';

type Readings = Map<string, WeightedReading[]>;

/** Zipf frequencies. A string this common that no dictionary has is a brand, a person or chat shorthand. */
const UNLISTED_NAME = 2.9;
const ALSO_NAMES = ['may', 'will'];
const RAREST_PLAIN_NAME = 3.2;
const RAREST_UNLISTED = 2.2;
/** The tagger has the words from the first frequency up, and from the second those that can be read in two ways. */
const TAGGED = { all: 3.9, ambiguous: 2.5 };

export async function build(): Promise<PackFiles> {
  const ownWords = readOwnWords('en');
  const sources: EnglishSources = {
    frequencies: readWordfreq('en'),
    wordNet: readWordNet(),
    spelled: readEnglishSpellings(),
    own: new Map(ownWords.map(({ lemma, pos }) => [lemma, pos])),
  };
  const { frequencies, wordNet } = sources;
  const zipf = (form: string): number => frequencies.get(form) ?? 0;

  const names = new Set(namesAmong(sources.spelled));
  for (const word of wordNet.keys()) if (zipf(word) && !isCommonIn(wordNet, word)) names.add(word);
  const readings = collectReadings(sources, names);
  // `can` and `being` are nouns too, but `was` and `does` are not the plurals of `wa` and `doe`.
  addOwnWords(
    readings,
    ownWords,
    ({ lemma, weight }, form, own) => lemma === form && (weight > 2 || (own.pos !== 'other' && form === own.lemma)),
  );
  for (const form of ownWords.flatMap(({ forms }) => forms)) if (!ALSO_NAMES.includes(form)) names.delete(form);
  for (const [abbreviation] of readRows('en/abbreviations.tsv')) {
    readings.delete(abbreviation);
    names.add(abbreviation);
  }
  for (const [form, frequency] of frequencies) {
    const unlisted = frequency >= UNLISTED_NAME && /^[a-z]{4,}$/.test(form) && !readings.has(form);
    if (unlisted && !TERM_ENDINGS.test(form)) names.add(form);
  }

  const lemmas = new Set([...readings.values()].flat().map(({ lemma }) => lemma));
  const isA = (lemma: string, pos: PartOfSpeech): boolean =>
    readings
      .get(lemma)
      ?.some((one, _, [first]) => one.lemma === lemma && one.pos === pos && one.weight > first!.weight / 8) ?? false;
  const bases = (lemma: string): Base[] => basesOf(lemma, readings.get(lemma) ?? [], isA);
  const timesMet = (form: string): number => readings.get(form)!.reduce((sum, { weight }) => sum + weight, 0);

  return {
    ...encodeWordList({
      frequencies,
      readings,
      names,
      rarestUnlisted: RAREST_UNLISTED,
      // `john` and `smith` owe their frequency to the names. WordNet's counts are from a million words.
      shareAsWord: (form) =>
        names.has(form) && !sources.own.has(form)
          ? Math.min(1, ((timesMet(form) + 0.3) * 12_000) / 10 ** zipf(form))
          : 1,
      bases,
      everyday: new Set(readRows('en/everyday.tsv').flat()),
    }),
    ...encodeTaggerModel(
      (form) => readings.has(form) && zipf(form) >= (readings.get(form)![1] ? TAGGED.ambiguous : TAGGED.all),
    ),
    'opposites.bin': encodeTable(visibleOpposites()),
    ...(await encodeDictionary(lemmas, zipf)),
  };
}

function collectReadings(sources: EnglishSources, names: Set<string>): Readings {
  const { frequencies, wordNet, spelled } = sources;
  const isWord = (word: string): boolean => spelled.has(word) || isCommonIn(wordNet, word);
  const american = (word: string): string => americanSpelling(word, (spelling) => spelled.has(spelling), isWord);
  const readings: Readings = new Map();

  for (const form of new Set([...frequencies.keys(), ...wordNet.keys()])) {
    if (!/^[a-zà-ÿ]{2,}$/.test(form) || !/[aeiouyé]/.test(form)) continue;
    const plain = form.normalize('NFD').replace(/\p{M}/gu, '');
    const isName = names.has(form) && !spelled.has(form);
    const ofForm = readingsOf(isName ? form : american(plain), sources);
    const timesMet = ofForm.reduce((sum, { weight }) => sum + weight, 0);
    // WordNet has a rare meaning for many a name, abbreviation and pair of letters.
    if (
      form.length === 2
        ? timesMet < 10
        : ((isName && frequencies.get(form)! > RAREST_PLAIN_NAME) || (form.length === 3 && !spelled.has(form))) &&
          timesMet < 2
    )
      continue;
    if (plain !== form && (form.length < 4 || names.has(plain))) continue;
    for (const reading of ofForm) append(readings, form, { ...reading, lemma: american(reading.lemma) });
  }

  // Regular formations that are in use but in no dictionary: `unphosphorylated`.
  for (const form of frequencies.keys()) {
    if (readings.has(form) || names.has(form) || !/^[a-z]{7,}$/.test(form)) continue;
    const [, prefix, rest = ''] =
      /^(un|non|re|pre|mis|over|under|anti|multi|sub|inter|micro|hyper|post)(.{5,})/.exec(form) ?? [];
    for (const reading of readings.get(rest) ?? []) {
      if (reading.pos !== 'other') append(readings, form, { ...reading, lemma: prefix + reading.lemma });
    }
  }
  return readings;
}
