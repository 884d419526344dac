import { expect, test } from 'vitest';
import { seeded } from '../../scripts/eval/statistics';
import { openLibrary } from '../../scripts/packs/library';
import { freshStudy } from '../../scripts/probe/probe';
import { finish } from './fit';
import { likelySizes, nextQuestions, placementEvidence, QUESTION_COUNT } from './placement';
import { nearestLevel, surveying } from './vocabulary';

const library = await openLibrary();
const SLOW = 60_000;

async function takeTest(code, says) {
  const { language, learner } = await freshStudy({ language: code }, library);
  const random = seeded(4);
  const answers = [];
  while (answers.length < QUESTION_COUNT) {
    const [question] = nextQuestions(language, learner, answers, random);
    answers.push({ ...question, known: says(language.lexicon.rank(question.word), question.invented) });
  }
  const { size } = finish(surveying(learner.learn(placementEvidence(answers, 0))));
  return { answers, size, range: likelySizes(learner, answers), language };
}

test.each(library.descriptors.map(({ code }) => code))(
  'in %s it asks distinct words, some invented, and finds the reader',
  async (code) => {
    const { answers, size, range, language } = await takeTest(code, (rank) => rank <= 9000);
    expect(new Set(answers.map(({ word }) => word)).size).toBe(QUESTION_COUNT);
    const invented = answers.filter((answer) => answer.invented);
    expect(invented.map(({ word }) => language.lexicon.isWord(word.toLowerCase()))).toEqual([
      false,
      false,
      false,
      false,
    ]);
    expect(size).toBeGreaterThan(Math.max(6500, range[0]));
    expect(size).toBeLessThan(Math.min(13_500, range[1]));
  },
  SLOW,
);

test(
  'saying yes to everything earns far less than knowing everything',
  async () => {
    const [guesser, knower] = [await takeTest('en', () => true), await takeTest('en', (_, invented) => !invented)];
    expect(knower.size).toBeGreaterThan(24_000);
    expect(guesser.size).toBeLessThan(0.75 * knower.size);
  },
  SLOW,
);

test.each(library.descriptors)(
  'a new learner of $code is found to be at the level that they start from',
  async ({ code, levels, defaultLevel }) => {
    const { learner } = await freshStudy({ language: code, native: code === 'es' ? 'fr' : 'es' }, library);
    expect(nearestLevel(levels, finish(surveying(learner)).core).id).toBe(defaultLevel);
  },
  SLOW,
);
