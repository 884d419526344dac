import { beforeAll, expect, test } from 'vitest';
import { Learner } from '../../lib/learner/learner';
import { evidenceOf } from '../../lib/learner/writing/evidence';
import { openLibrary } from '../packs/library';
import { freshStudy, probe } from './probe';

let library;
beforeAll(async () => void (library = await openLibrary()));

const WRITING = `We think that the stochastic method is more specific than the acute one. The heuristic is contiguous
with the lemma, and each constituent of it has a flammable graph. We look ahead to several results.`;

async function reasonOf(lemma, answers) {
  const { learner } = await freshStudy({ language: 'en', writing: [WRITING], answers }, library);
  return { mark: learner.mark(lemma), ...learner.reason(lemma) };
}

test("the user's own jargon loses its marks, and another field's keeps them", async () => {
  const text = 'The stochastic heuristics did not cure the neutropenia.';
  const marked = async (writing) =>
    (await probe({ language: 'en', text, writing }, library)).words
      .filter(({ known }) => !known)
      .map(({ lemma }) => lemma);
  expect(await marked([])).toEqual(['stochastic', 'heuristic', 'neutropenia']);
  expect(await marked([WRITING])).toEqual(['neutropenia']);
});

test.each([
  ['stochastic', { kind: 'written', count: 1 }],
  ['nonspecific', { kind: 'opposite', word: 'specific' }],
  ['stochastically', { kind: 'written-relative', word: 'stochastic' }],
  ['subconstituent', { kind: 'written-relative', word: 'constituent' }],
  ['stituent', { kind: 'written-piece', word: 'constituent' }],
  ['graphmethod', { kind: 'parts', parts: ['graph', 'method'] }],
])('%s follows from the writing, with its reason', async (lemma, reason) => {
  expect(await reasonOf(lemma)).toEqual({ mark: 'none', ...reason });
});

test.each(['obtuse', 'inflammable', 'graphite'])('%s does not follow', async (lemma) => {
  expect((await reasonOf(lemma)).mark).toBe('new');
});

test('what the user says wins over what they wrote, for its relatives too', async () => {
  expect((await reasonOf('stochastic', { stochastic: false })).mark).toBe('learning');
  expect((await reasonOf('stochastically', { stochastic: false })).mark).toBe('new');
});

test('the same text twice counts once, and a bibliography not at all', async () => {
  const references = '\n\nReferences\n\nSmith, J. 2019. Abstruse grammars. In Proceedings of the Meeting, pages 1-9.';
  const { learner } = await freshStudy({ language: 'en', writing: [WRITING + references, WRITING] }, library);
  expect(learner.written.get('stochastic')).toBe(1);
  expect(learner.written.has('abstruse')).toBe(false);
});

test('much writing raises the level, a list of jargon does not, and answers overrule it', async () => {
  const { lexicon } = await library.language('en');
  const lemmas = [...lexicon.lemmas()];
  const writerOf = (words) =>
    new Learner(lexicon, 3000, new Map(), { writing: evidenceOf(new Map(words.map((word) => [word, 1])), lexicon) });
  const unwritten = lemmas.slice(6000, 6400).filter((_, place) => place % 4 === 1);
  const known = (learner) => unwritten.filter((lemma) => learner.mark(lemma) === 'none');

  expect(known(writerOf(lemmas.slice(30_000, 30_010))).length).toBeLessThan(20);
  const writer = writerOf(lemmas.slice(0, 16_000).filter((_, place) => place % 4 === 0));
  expect(known(writer).length).toBeGreaterThan(90);
  expect(writer.reason(known(writer)[0])).toEqual({ kind: 'written-level' });
  const answers = lemmas.slice(4000, 4160).filter((_, place) => place % 4 === 1);
  writer.learn(answers.map((lemma) => ({ lemma, known: false, kind: 'answer', at: 0 })));
  expect(known(writer).length).toBeLessThan(40);
});
