/** Describes each lemma by the figures from which its difficulty is predicted. */
import type { Dictionary, Lexicon } from '../../../lib/language/contract';
import type { LanguageLibrary } from '../../../lib/language/library';
import { cognateFinder, type Glossed, likeness, skeletonOf } from './cognates';

export type Measures = Record<string, number>;

/** What `difficultySource` in a language's difficulty.ts returns. It runs in Node at build time. */
export interface DifficultySource {
  /** Fitted by scripts/fit-difficulty.ts. Without them the language's own ranking stands. */
  coefficients?: Measures;
  /** Whether the dictionaries' glosses are written in this language. */
  glossesOthers?: boolean;
  /** The lemmas that a lemma may be derived from. */
  bases?(lemma: string): string[];
  measures?(lemma: string): Measures;
  /** The rank by which learners have the lemma, whatever its measures say. */
  latestRank?(lemma: string): number;
  /** The place of the level whose official list holds the lemma. */
  listedAt?: Map<string, number>;
}

export interface Described {
  lemma: string;
  rank: number;
  base: string | undefined;
  /** By the code of the other language. */
  cognates: Map<string, Glossed>;
  international: number;
  measures: Measures;
}

/** `[affix, ...what may replace it]` rows as a `bases` function. */
export function byAffixes(rules: [RegExp, ...string[]][]): (lemma: string) => string[] {
  return (lemma) =>
    rules.flatMap(([affix, ...endings]) =>
      affix.test(lemma) ? endings.map((ending) => lemma.replace(affix, ending)) : [],
    );
}

const logRank = (rank: number): number => Math.log(Math.min(rank, 60_000) + 200);

async function gloss(lexicon: Lexicon, dictionary: Dictionary, source: DifficultySource): Promise<Glossed[]> {
  const words: Glossed[] = [];
  for (const lemma of lexicon.lemmas()) {
    const entry = source.glossesOthers
      ? undefined
      : await dictionary.lookUp({ lemma, pos: 'other', sentence: '', start: 0, end: 0 });
    // A gloss opens with its translations: "develop, evolve (work out)".
    const translations = entry?.senses.flatMap(({ gloss }) => gloss.split(' (')[0]!.split(', ')) ?? [];
    const meanings = source.glossesOthers ? [lemma] : [...new Set(translations)];
    words.push({
      lemma,
      headword: entry?.headword ?? lemma,
      rank: words.length + 1,
      skeleton: skeletonOf(lemma),
      meanings,
    });
  }
  return words;
}

/** The ranked lemmas of each language that spaces its words, commonest first. */
export async function describeLemmas(
  library: LanguageLibrary,
  sources: Map<string, DifficultySource>,
): Promise<Map<string, Described[]>> {
  const languages = [];
  for (const [code, source] of sources) {
    if (library.descriptor(code).unspaced) continue;
    const { lexicon } = await library.language(code);
    const words = await gloss(lexicon, await library.dictionary(code), source);
    languages.push({ code, source, lexicon, words, findCognate: cognateFinder(words) });
  }
  const pivot = languages.find(({ source }) => source.glossesOthers)!;
  const described = new Map<string, Described[]>();
  for (const { code, source, lexicon, words } of languages) {
    const others = languages.filter((other) => other.code !== code);
    const familyRanks = new Map(words.toReversed().map(({ lemma, rank }) => [stemOf(lemma), rank]));
    const describe = (word: Glossed): Described => {
      const { lemma, rank, skeleton, meanings } = word;
      const cognates = new Map<string, Glossed>();
      for (const other of others) {
        const cognate = other.findCognate(word);
        if (cognate) cognates.set(other.code, cognate);
      }
      const base = source.bases?.(lemma).filter((other) => other.length > 3 && lexicon.rank(other) < Infinity)[0];
      const international = cognates.size / others.length;
      const inPivot = cognates.get(pivot.code);
      const gain = (other: number): number => Math.max(0, logRank(rank) - logRank(other));
      const measures = source.coefficients && {
        rank: logRank(rank),
        frequency: lexicon.frequency(lemma.toLowerCase()),
        length: Math.min(lemma.length, 13),
        syllables: Math.min(5, lemma.replace(/e$/, '').match(/[aeiouyà-ÿ]+/gi)?.length ?? 1),
        base: base ? gain(lexicon.rank(base)) : 0,
        family: gain(familyRanks.get(stemOf(lemma))!),
        international,
        longAndInternational: (Math.min(lemma.length, 13) - 7) * international,
        commonAbroad: gain(Math.min(...[...cognates.values()].map((cognate) => cognate.rank))),
        likeTranslation: inPivot ? likeness(skeleton, inPivot.skeleton) : 0,
        commonTranslation: gain(Math.min(...meanings.slice(0, 2).map(pivot.lexicon.rank))),
        ...source.measures?.(lemma),
      };
      return { lemma, rank, base, cognates, international, measures: measures ?? {} };
    };
    described.set(code, words.map(describe));
  }
  return described;
}

function stemOf(lemma: string): string {
  return skeletonOf(lemma).slice(0, 6);
}
