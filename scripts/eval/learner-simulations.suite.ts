/** Simulated readers: one who only corrects wrong marks, one stray click, and the placement test. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { densityOf } from '../../lib/analysis/density';
import { ProfileBuilder } from '../../lib/analysis/profile';
import type { LanguageLibrary } from '../../lib/language/library';
import { finish, sigmoid } from '../../lib/learner/fit';
import { atLevel, Learner } from '../../lib/learner/learner';
import {
  likelySizes,
  nextQuestions,
  placedLevel,
  type PlacementAnswer,
  placementEvidence,
  QUESTION_COUNT,
} from '../../lib/learner/placement';
import { Trainer } from '../../lib/learner/trainer';
import { countedLemmas, surveying } from '../../lib/learner/vocabulary';
import { openLibrary } from '../packs/library';
import { traitsOf } from '../packs/traits/open';
import { freshStudy } from '../probe/probe';
import { isForFitting, readRatings } from './rated-words';
import type { EvalOptions } from './run';
import { mean, seeded, shuffled } from './statistics';

const TEXTS = 60;
const WORDS_IN_A_TEXT = 60;
const REPORTED_TEXTS = [0, 2, 5, 10, 20, 40, 60];
const SIZES = [1000, 2000, 4000, 7000, 12_000, 20_000];
const RUNS = 50;
const WRONG_ANSWERS = 0.05;

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

async function learnerAt(library: LanguageLibrary, code: string, id?: string): Promise<Learner> {
  const { levels, defaultLevel } = library.descriptor(code);
  const { vocabularySize, level } = atLevel(levels, id ?? defaultLevel);
  return new Learner((await library.language(code)).lexicon, vocabularySize, new Map(), {
    level,
    traits: await traitsOf(code),
  });
}

/** Wrong marks are counted on words that the reader never meets, so only what the model generalises shows. */
async function correctingReaders(data: string, library: LanguageLibrary): Promise<void> {
  const rows: Record<string, object> = {};
  for (const { title, language: code, hard, people } of readRatings(data)) {
    const language = await library.language(code);
    for (const diligence of [1, 0.4]) {
      const random = seeded(2);
      const wrong = REPORTED_TEXTS.map((): number[] => []);
      const markedAtEnd = [];
      for (const person of people) {
        const knows = new Map([...person].map(([word, rating]) => [language.lemmaOf(word), rating < hard]));
        const [met, unmet] = [true, false].map((side) =>
          [...knows.keys()].filter((lemma) => isForFitting(lemma) === side),
        ) as [string[], string[]];
        const trainer = new Trainer(await learnerAt(library, code));
        const isWrong = (lemma: string): boolean => (trainer.learner.mark(lemma) === 'none') !== knows.get(lemma);
        for (let text = 0; text <= TEXTS; text++) {
          wrong[REPORTED_TEXTS.indexOf(text)]?.push(unmet.filter(isWrong).length / unmet.length);
          const words = shuffled(met, random).slice(0, WORDS_IN_A_TEXT);
          for (const lemma of words)
            if (isWrong(lemma) && random() < diligence) trainer.click(lemma, knows.get(lemma)!);
          trainer.read(words);
          trainer.refit();
        }
        markedAtEnd.push(unmet.filter((lemma) => trainer.learner.mark(lemma) !== 'none').length / unmet.length);
      }
      rows[`${title}, corrects ${diligence * 100}%`] = {
        ...Object.fromEntries(REPORTED_TEXTS.map((text, n) => [`after ${text}`, percent(mean(wrong[n]!))])),
        'marked at the end': `${percent(Math.min(...markedAtEnd))} to ${percent(Math.max(...markedAtEnd))}`,
      };
    }
  }
  console.log(`Wrong marks after each text of ${WORDS_IN_A_TEXT} rated words`);
  console.table(rows);
}

/** The share marked for a new user, and the most of those marks that any first click changes. */
async function defaultReader(data: string, library: LanguageLibrary, code: string): Promise<void> {
  const study = await freshStudy({ language: code }, library);
  const articles = readFileSync(join(data, 'onestop/onestop.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const profiles = articles.map(({ adv }) => {
    const passages = [{ study, occurrences: study.language.analyze(adv) }];
    return new ProfileBuilder().add({ dominant: code, passages }).profile(code);
  });
  const shares = profiles.map((profile) => densityOf(profile, study.learner).nwd).sort((a, b) => a - b);
  const [low, middle, high] = [0.1, 0.5, 0.9].map((at) => percent(shares[Math.floor(at * shares.length)]!));
  console.log(`A new user sees ${middle} of a news article marked (${low} to ${high} in eight articles of ten).`);

  const terms = profiles.flatMap(({ lemmas }) => lemmas);
  const marked = terms.filter((term) => study.learner.mark(term) !== 'none').length;
  const changes = [];
  for (const lemma of countedLemmas(study.language.lexicon).filter((_, place) => place % 211 === 0)) {
    const trainer = new Trainer(await learnerAt(library, code));
    trainer.click(lemma, study.learner.mark(lemma) !== 'none');
    const learner = trainer.refit();
    changes.push(
      terms.filter((term) => !learner.statuses.has(term) && learner.mark(term) !== study.learner.mark(term)).length /
        marked,
    );
  }
  console.log(
    `A first click changes ${percent(mean(changes))} of the marks on later pages, and at most ${percent(Math.max(...changes))}.`,
  );
}

/** The slope, in log-odds for each unit of log rank, at which these people's knowledge fades. */
async function measuredFade(data: string, library: LanguageLibrary): Promise<number> {
  const slopes = [];
  for (const { language: code, hard, people } of readRatings(data)) {
    const language = await library.language(code);
    for (const person of people) {
      const points = [...person]
        .map(
          ([word, rating]) =>
            [Math.log(language.lexicon.rank(language.lemmaOf(word))) - 8, Number(rating < hard)] as const,
        )
        .filter(([x]) => x < Infinity);
      let [level, slope] = [0, 1];
      for (let step = 0; step < 300; step++) {
        const errors = points.map(([x, known]) => known - sigmoid(level - slope * x));
        level += 3 * mean(errors);
        slope -= 3 * mean(errors.map((error, n) => error * points[n]![0]));
      }
      slopes.push(slope);
    }
  }
  return mean(slopes);
}

async function placement(library: LanguageLibrary, code: string, fade: number): Promise<object> {
  const language = await library.language(code);
  const lemmas = countedLemmas(language.lexicon);
  const random = seeded(3);
  const row: Record<string, string> = {};
  const [hits, covered]: [number[], number[]] = [[], []];
  for (const size of SIZES) {
    const chances = (edge: number): number[] => lemmas.map((_, place) => sigmoid(fade * Math.log(edge / (place + 1))));
    let edge = size;
    for (let step = 0; step < 20; step++) edge *= size / (mean(chances(edge)) * lemmas.length);
    const ofReader = chances(edge);
    for (let run = 0; run < RUNS; run++) {
      const known = new Set(lemmas.filter((_, place) => random() < ofReader[place]!));
      const blank = await learnerAt(library, code);
      const answers: PlacementAnswer[] = [];
      while (answers.length < QUESTION_COUNT) {
        const question = nextQuestions(language, blank, answers, random)[0]!;
        answers.push({ ...question, known: known.has(question.word) !== random() < WRONG_ANSWERS });
      }
      const level = placedLevel(blank, library.descriptor(code).levels, answers);
      const placed = (await learnerAt(library, code, level.id)).learn(placementEvidence(answers, 0));
      const [least, most] = likelySizes(placed, answers);
      const estimate = finish(surveying(placed)).size;
      hits.push(Number(Math.abs(estimate / known.size - 1) <= 0.2));
      covered.push(Number(least <= known.size && known.size <= most));
    }
    row[`${size} words`] = percent(mean(hits.slice(-RUNS)));
  }
  return { ...row, all: percent(mean(hits)), 'within its range': percent(mean(covered)) };
}

export async function run({ data }: EvalOptions): Promise<void> {
  const library = await openLibrary();
  const [{ language }] = readRatings(data) as [{ language: string }, ...unknown[]];
  await defaultReader(data, library, language);
  await correctingReaders(data, library);
  const fade = await measuredFade(data, library);
  console.log(`Placements within 20% of the true size, for knowledge that fades with a slope of ${fade.toFixed(2)}`);
  console.table({ [language]: await placement(library, language, fade) });
}
