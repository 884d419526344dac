/** Writes the tables that lib/language/traits.ts reads, from the built packs of all languages. */
import type { PackFiles } from '../../../lib/language/contract';
import { encodeTable } from '../../../lib/language/table';
import { encodeTraits, FIRST_LANGUAGES } from '../../../lib/language/traits';
import { openLibrary } from '../library';
import { type Described, describeLemmas, type DifficultySource, type Measures } from './measures';
import { difficultySources } from './sources';

/** A cognate helps only if it is not much rarer in the first language than the word is in its own. */
const HELPFUL_RARITY = 2;

function learningRanks(
  words: Described[],
  coefficients: Measures,
  latestRank: DifficultySource['latestRank'],
): Map<string, number> {
  const terms = Object.entries(coefficients);
  const scored = words.map(({ lemma, measures }) => ({
    lemma,
    difficulty: terms.reduce((sum, [name, coefficient]) => sum + coefficient * measures[name]!, 0),
  }));
  return new Map(
    scored
      .sort((a, b) => a.difficulty - b.difficulty)
      .map(({ lemma }, place) => [lemma, Math.min(place + 1, latestRank?.(lemma) ?? Infinity)]),
  );
}

export async function build(): Promise<PackFiles> {
  const sources = await difficultySources();
  const described = await describeLemmas(await openLibrary(), sources);
  const files: PackFiles = {};
  for (const [code, { coefficients, latestRank, listedAt }] of sources) {
    const words = described.get(code) ?? [];
    const firstLanguages = described.has(code) ? [...described.keys()].filter((other) => other !== code) : [];
    const ranks = coefficients && learningRanks(words, coefficients, latestRank);
    const rows = new Map([[FIRST_LANGUAGES, firstLanguages.join(' ')]]);
    for (const [lemma, level] of listedAt ?? []) rows.set(lemma, encodeTraits({ listedAt: level }));
    for (const { lemma, base, international } of words) {
      const traits = { learningRank: ranks?.get(lemma), international, base, listedAt: listedAt?.get(lemma) };
      if (ranks || base || international) rows.set(lemma, encodeTraits(traits));
    }
    files[`${code}.bin`] = encodeTable(rows);
    for (const other of firstLanguages) {
      const alike = words.filter(
        ({ rank, cognates }) => (cognates.get(other)?.rank ?? Infinity) < HELPFUL_RARITY * rank,
      );
      files[`${code}-${other}.bin`] = encodeTable(
        new Map(alike.map(({ lemma, cognates }) => [lemma, cognates.get(other)!.headword])),
      );
    }
  }
  return files;
}
