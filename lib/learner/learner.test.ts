import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openLibrary } from '../../scripts/packs/library';
import { traitsOf } from '../../scripts/packs/traits/open';
import { freshStudy, probe } from '../../scripts/probe/probe';
import { Learner } from './learner';
import { rankedLemmas } from './ranked';
import { lemmaOfTerm, termFor } from './term';
import { Trainer } from './trainer';

const library = await openLibrary();
const english = await library.language('en');
const traits = await traitsOf('en');
const lemmas = rankedLemmas(english.lexicon, 20_000);
const sample = lemmas.filter((_, place) => place % 50 === 0);
const DAY = 86_400_000;

const learnerAt = (size, options = {}) => new Learner(english.lexicon, size, new Map(), { traits, ...options });
const marked = (learner) => sample.filter((lemma) => learner.mark(lemma) !== 'none').length;

/** Reads a text's worth of words as someone who knows the commonest `size`, correcting each wrong mark. */
function readAs(trainer, size, text) {
  const words = lemmas.filter((_, place) => place % 97 === text);
  for (const lemma of words) {
    const known = english.lexicon.rank(lemma) <= size;
    if (known !== (trainer.learner.mark(lemma) === 'none')) trainer.click(lemma, known);
  }
  trainer.read(words);
  return trainer.refit();
}

describe('prediction', () => {
  test('an everyday word is known before a formal one of higher frequency', () => {
    const learner = learnerAt(5000);
    expect(english.lexicon.frequency('jurisdiction')).toBeGreaterThan(english.lexicon.frequency('squirrel'));
    expect(['stairs', 'beneath', 'squirrel', 'jurisdiction'].map((lemma) => learner.mark(lemma))).toEqual([
      'none',
      'none',
      'none',
      'new',
    ]);
  });

  test('the long words that every course teaches are known at B1, and not to a beginner', () => {
    const marks = (size) =>
      ['complicated', 'introduction', 'unfortunately'].map((lemma) => learnerAt(size).mark(lemma));
    expect([marks(5000), marks(1000)]).toEqual([Array(3).fill('none'), Array(3).fill('new')]);
  });

  test('knowing a word makes its derivative likelier, from the next fit on', () => {
    const learner = learnerAt(5000);
    const before = learner.probability('dissimilar');
    learner.set('similar', 'known');
    const restarted = new Learner(english.lexicon, 5000, learner.statuses, { traits, unsettled: learner.unsettled });
    expect(restarted.probability('dissimilar')).toBe(before);
    expect(learner.learn([]).probability('dissimilar')).toBeGreaterThan(before + 0.15);
  });

  test('a beginner knows go and not went, until they say that they know go', () => {
    const learner = learnerAt(400);
    const went = termFor('go', 'went');
    expect([learner.mark(termFor('go', 'going')), learner.mark(went)]).toEqual(['none', 'new']);
    expect(learner.reason(went)).toEqual({ kind: 'irregular', lemma: 'go' });
    learner.set('go', 'known');
    expect(learner.mark(went)).toBe('none');
  });

  test('a word too new for the lists is judged by its parts', () => {
    const learner = learnerAt(5000);
    expect(learner.reason('unfriendable')).toEqual({ kind: 'parts', parts: ['friend'] });
    expect(learner.mark('zorblaxite')).toBe('new');
    expect(learner.learn([]).mark('unfriendable')).toBe('none');
    learner.set('friend', 'learning');
    expect(learner.learn([]).mark('unfriendable')).toBe('new');
  });

  test('a cognate helps only a speaker of that language', async () => {
    const learnerFor = async (native) => (await freshStudy({ language: 'en', native }, library)).learner;
    const [german, chinese] = [await learnerFor('de'), await learnerFor('zh')];
    expect(german.probability('infarct')).toBeGreaterThan(2 * chinese.probability('infarct'));
    expect(german.traits('infarct').cognate).toBe('Infarkt');
    expect((await learnerFor('es')).traits('embarrass').cognate).toBeUndefined();
  });

  test('a written word is known, unless the user says otherwise', () => {
    const learner = learnerAt(5000, { writing: { counts: new Map([['idempotent', 3]]), vocabularySize: 0 } }).learn([]);
    expect(learner.reason('idempotent')).toEqual({ kind: 'written', count: 3 });
    expect(learner.mark('idempotent')).toBe('none');
    learner.set('idempotent', 'learning');
    expect(learner.mark('idempotent')).toBe('learning');
  });

  test('the plain model is the level plus edits, whatever the evidence', () => {
    const trainer = new Trainer(learnerAt(5000, { predicts: false }));
    const learner = readAs(trainer, 15_000, 1);
    for (const lemma of sample.filter((one) => !learner.statuses.has(one))) {
      expect(learner.mark(lemma)).toBe(english.lexicon.rank(lemma) <= 5000 ? 'none' : 'new');
    }
  });
});

describe('learning', () => {
  test.each([1500, 14_000])('corrections lead to a reader of %i words', (size) => {
    const trainer = new Trainer(learnerAt(5000));
    for (let text = 1; text <= 6; text++) readAs(trainer, size, text);
    expect(Math.abs(marked(trainer.learner) / sample.length - (1 - size / 20_000))).toBeLessThan(0.08);
  });

  test('one stray click changes few marks', () => {
    const before = marked(learnerAt(5000));
    for (const [lemma, known] of [
      ['the', false],
      ['budget', false],
      ['taciturn', true],
    ] as const) {
      const trainer = new Trainer(learnerAt(5000));
      trainer.click(lemma, known);
      expect(Math.abs(marked(trainer.refit()) - before)).toBeLessThan(0.05 * before);
    }
  });

  test('a long list of rare known words does not turn everything known', () => {
    const learner = learnerAt(5000);
    const atFirst = marked(learner);
    for (const lemma of [...english.lexicon.lemmas()].slice(30_000, 33_000)) learner.set(lemma, 'known');
    expect(marked(learner.learn([]))).toBeLessThan(atFirst);
    expect(marked(learner)).toBeGreaterThan(atFirst / 2);
  });

  test('a long list of words being learned does not turn everything unknown', () => {
    const learner = learnerAt(5000);
    for (const lemma of lemmas.slice(6000, 16_000)) learner.set(lemma, 'learning');
    learner.learn([]);
    expect(lemmas.slice(0, 1500).filter((lemma) => learner.mark(lemma) === 'new').length).toBeLessThan(75);
  });

  test('recent evidence outweighs old', () => {
    const afterBoth = (gap) => {
      const trainer = new Trainer(learnerAt(5000));
      for (let text = 1; text <= 4; text++) readAs(trainer, 3000, text);
      trainer.now += gap;
      return marked(readAs(trainer, 12_000, 5));
    };
    expect(afterBoth(700 * DAY)).toBeLessThan(afterBoth(0) - 40);
  });

  test('a common word that the user did not know loses its mark in time, as they may have learned it', () => {
    const markAfter = (gap) =>
      learnerAt(5000)
        .learn([
          { lemma: 'budget', known: false, kind: 'placement', at: 0 },
          { lemma: 'house', known: true, kind: 'answer', at: gap },
        ])
        .mark('budget');
    expect([markAfter(0), markAfter(200 * DAY)]).toEqual(['new', 'none']);
  });

  test('any answers leave a sound model in which they hold', () => {
    const answers = fc.uniqueArray(fc.tuple(fc.constantFrom(...sample), fc.boolean()), {
      selector: ([lemma]) => lemma,
      maxLength: 80,
    });
    fc.assert(
      fc.property(answers, (given) => {
        const trainer = new Trainer(learnerAt(5000));
        for (const [lemma, known] of given) trainer.answer(lemma, known);
        const learner = trainer.refit();
        expect([learner.fit.cutoff, ...learner.fit.weights].every(Number.isFinite)).toBe(true);
        for (const [lemma, known] of given) expect(learner.mark(lemma)).toBe(known ? 'none' : 'learning');
      }),
      { seed: 6, numRuns: 30 },
    );
  });
});

test('density agrees with the marks where only an irregular form is marked', async () => {
  const asked = lemmas.slice(0, 2000).filter((_, place) => place % 13 === 5);
  const answers = Object.fromEntries(asked.map((lemma) => [lemma, english.lexicon.rank(lemma) < 400]));
  const text = 'They go to the house and we went to the house with them.';
  const { nwd, words } = await probe({ language: 'en', text, answers }, library);
  expect(words.filter(({ lemma }) => lemma === 'go').map(({ known }) => known)).toEqual([true, false]);
  expect(nwd).toBe(words.filter(({ known }) => !known).length / words.length);
});

test.each([
  ['try', 'tried'],
  ['color', 'colour'],
  ['Haus', 'häuser'],
  ['einladen', 'lade'],
  ['学习', '學習'],
  ['be', 'being'],
])('%s is not a separate term as %s', (lemma, form) => {
  expect(termFor(lemma, form)).toBe(lemma);
  expect(lemmaOfTerm(lemma)).toBe(lemma);
});
