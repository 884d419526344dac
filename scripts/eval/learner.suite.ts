/** How well the model predicts one person's words after 100 answers, through the probe. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import type { LanguageLibrary } from '../../lib/language/library';
import { dot } from '../../lib/learner/fit';
import { openLibrary } from '../packs/library';
import { freshStudy, probe } from '../probe/probe';
import { isForFitting, readComplexWords, readRatings } from './rated-words';
import type { EvalOptions } from './run';
import { correlation, macroF1, matthews, mean, type Outcome, seeded, shuffled } from './statistics';

const ANSWERS = 100;
const DRAWS = 5;

/** Knows the words above the frequency that best separates the answers. */
function cutOff(answers: [frequency: number, unknown: boolean][]): (frequency: number) => boolean {
  const score = (cut: number): number => matthews(answers.map(([frequency, unknown]) => [frequency < cut, unknown]));
  const best = answers.map(([cut]) => ({ cut, score: score(cut) })).sort((a, b) => b.score - a.score)[0]!.cut;
  return (frequency) => frequency < best;
}

/** How closely the model's log-odds follow the measured ease of English words for speakers of each first language. */
async function firstLanguages(
  data: string,
  library: LanguageLibrary,
  language: string,
  isReported: (word: string) => boolean,
): Promise<void> {
  const learned = await library.language(language);
  const rows: Record<string, object> = {};
  for (const file of readdirSync(join(data, 'first-language')).filter((name) => name.endsWith('.csv'))) {
    const table = Papa.parse<Record<string, string>>(readFileSync(join(data, 'first-language', file), 'utf8'), {
      header: true,
      skipEmptyLines: true,
    });
    const items = table.data
      .map((row) => ({ word: row.en_target_word!, ease: Number(row.GLMM_score) }))
      .filter(({ word }) => isReported(word));
    const follows = (score: (lemma: string) => number): string =>
      correlation(items.map(({ word, ease }) => [score(learned.lemmaOf(word)), ease])).toFixed(3);
    const modelFor = async (native?: string): Promise<string> => {
      const { learner } = await freshStudy({ language, native }, library);
      return follows((lemma) => dot(learner.fit.weights, learner.features(lemma)));
    };
    const native = file.slice(0, 2);
    rows[native] = {
      frequency: follows(learned.lexicon.frequency),
      model: await modelFor(),
      'with the first language': await modelFor(native),
    };
  }
  console.log('Correlation with the ease of words for each first language');
  console.table(rows);
}

export async function run({ data }: EvalOptions, isReported = (word: string) => !isForFitting(word)): Promise<void> {
  const library = await openLibrary();
  const random = seeded(1);
  const rows: Record<string, object> = {};
  const report = (title: string, model: number[], frequency: number[]): void => {
    rows[title] = { 'frequency cut-off': mean(frequency).toFixed(3), model: mean(model).toFixed(3) };
  };

  for (const { title, language, hard, people } of readRatings(data)) {
    const { frequency } = (await library.language(language)).lexicon;
    const [model, baseline]: [number[], number[]] = [[], []];
    for (const person of people) {
      for (let draw = 0; draw < DRAWS; draw++) {
        const words = shuffled(
          [...person].filter(([word]) => isReported(word)),
          random,
        );
        const [given, tested] = [words.slice(0, ANSWERS), words.slice(ANSWERS)];
        const answers = Object.fromEntries(given.map(([word, rating]) => [word, rating < hard]));
        const text = tested.map(([word]) => word).join('\n');
        const reply = await probe({ language, text, answers }, library);
        const marked = new Set(
          reply.words.filter(({ known }) => !known).map(({ start, end }) => text.slice(start, end)),
        );
        const isRare = cutOff(given.map(([word, rating]) => [frequency(word), rating >= hard]));
        model.push(matthews(tested.map(([word, rating]) => [marked.has(word), rating >= hard])));
        baseline.push(matthews(tested.map(([word, rating]) => [isRare(frequency(word)), rating >= hard])));
      }
    }
    report(`${title}, ${people.length} people, MCC`, model, baseline);
  }

  const items = readComplexWords(data).filter(({ word }) => isReported(word));
  const { language } = items[0]!;
  const { frequency } = (await library.language(language)).lexicon;
  const starts = new Map<string, number>();
  let text = '';
  for (const sentence of new Set(items.map((item) => item.sentence))) {
    starts.set(sentence, text.length);
    text += `${sentence}\n`;
  }
  const [model, baseline]: [number[], number[]] = [[], []];
  for (let draw = 0; draw < 2 * DRAWS; draw++) {
    const given = shuffled(items, random).slice(0, ANSWERS);
    const answers = Object.fromEntries(given.map(({ word, marked }) => [word.toLowerCase(), marked === 0]));
    const tested = items.filter(({ word }) => !Object.hasOwn(answers, word.toLowerCase()));
    const { words } = await probe({ language, text, answers }, library);
    const markedAt = new Set(words.filter(({ known }) => !known).map(({ start }) => start));
    const isRare = cutOff(given.map(({ word, marked }) => [frequency(word.toLowerCase()), marked > 0]));
    model.push(
      macroF1(
        tested.map(({ sentence, start, marked }): Outcome => [markedAt.has(starts.get(sentence)! + start), marked > 0]),
      ),
    );
    baseline.push(
      macroF1(tested.map(({ word, marked }): Outcome => [isRare(frequency(word.toLowerCase())), marked > 0])),
    );
  }
  report('CWI 2018 single words, macro F1', model, baseline);
  console.table(rows);
  await firstLanguages(data, library, language, isReported);
}
