/**
 * npx tsx scripts/fit-difficulty.ts DATA_FOLDER
 * Fits each language's difficulty.json by ridge regression, on the part of the rated words that is kept for fitting.
 */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { solve } from '../lib/learner/fit';
import { isForFitting, readComplexWords, readRatings } from './eval/rated-words';
import { mean, spread } from './eval/statistics';
import { LANGUAGES_FOLDER, openLibrary } from './packs/library';
import { append } from './packs/sources';
import { describeLemmas, type Measures } from './packs/traits/measures';
import { difficultySources } from './packs/traits/sources';

const RIDGE = 15;

function centred(values: number[]): number[] {
  const middle = mean(values);
  return values.map((value) => value - middle);
}

const data = process.argv[2]!;
const library = await openLibrary();
const described = await describeLemmas(library, await difficultySources());

for (const { language: code, people } of readRatings(data)) {
  const language = await library.language(code);
  const measured = new Map(described.get(code)!.map(({ lemma, measures }) => [lemma, measures]));
  const note = (scores: Map<string, number[]>, word: string, score: number): void => {
    const lemma = language.lemmaOf(word);
    if (isForFitting(word) && measured.has(lemma)) append(scores, lemma, score);
  };
  const [rated, marked] = [new Map<string, number[]>(), new Map<string, number[]>()];
  for (const person of people) {
    const [usual, range] = [mean([...person.values()]), spread([...person.values()])];
    for (const [word, rating] of person) note(rated, word, (rating - usual) / range);
  }
  for (const item of readComplexWords(data)) {
    if (item.language === code && item.word === item.word.toLowerCase())
      note(marked, item.word, Math.sqrt(item.marked));
  }

  const names = Object.keys(measured.values().next().value!);
  const scales = names.map((name) => spread([...rated.keys()].map((lemma) => measured.get(lemma)![name]!)));
  const system = names.map((_, i) =>
    Float64Array.from([...names, ''], (_, j) => (i === j ? RIDGE * (scales[i]! || 1) ** 2 : 0)),
  );
  for (const scores of [rated, marked]) {
    const targets = [...scores.values()].map(mean);
    const scale = spread(targets);
    const columns = [
      ...names.map((name) => [...scores.keys()].map((lemma) => measured.get(lemma)![name]!)),
      targets.map((target) => target / scale),
    ].map(centred);
    system.forEach((row, i) =>
      columns.forEach((column, j) => column.forEach((value, n) => (row[j]! += value * columns[i]![n]!))),
    );
  }
  const coefficients: Measures = Object.fromEntries(
    solve(system).map((value, i) => [names[i], Number(value.toFixed(3))]),
  );
  writeFileSync(join(LANGUAGES_FOLDER, code, 'difficulty.json'), `${JSON.stringify(coefficients, null, 2)}\n`);
}
