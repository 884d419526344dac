import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wordsToTarget } from './coverage';
import { densityOf, flagUnknown, nwdOf } from './density';
import { packCounts, visitCounts } from './packed-counts';
import { rankTexts } from './ranking';
import { spreadOf } from './spread';
import { TermList } from './term-list';

const SEEDED = { seed: 8, numRuns: 100 };
const share = fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100);
const profiles = fc.array(
  fc
    .uniqueArray(fc.tuple(fc.stringMatching(/^[a-e]{1,3}$/), fc.integer({ min: 1, max: 70 })), {
      selector: ([term]) => term,
    })
    .map((terms) => ({
      language: 'en',
      runningWords: terms.reduce((sum, [, count]) => sum + count, 3),
      lemmas: terms.map(([term]) => term),
      counts: terms.map(([, count]) => count),
    })),
);
const learner = { mark: (term) => (term.startsWith('a') ? 'new' : term.startsWith('b') ? 'learning' : 'none') };
const countsOf = ({ lemmas, counts }) => new Map(lemmas.map((lemma, at) => [lemma, counts[at]]));

test('the nearest text that does not exceed the target comes first, and harder ones apart', () => {
  const { within, harder } = rankTexts([0.01, 0.09, 0.051, 0.05, 0.04].map((nwd) => ({ nwd, target: 0.05 })));
  expect(within.map(({ nwd }) => nwd)).toEqual([0.05, 0.04, 0.01]);
  expect(harder.map(({ nwd }) => nwd)).toEqual([0.051, 0.09]);
});

test('a limit gives the start of the whole ranking', () => {
  const check = (densities, target, limit) => {
    const texts = densities.map((nwd, id) => ({ id, nwd, target }));
    const whole = rankTexts(texts);
    const start = { ...whole, within: whole.within.slice(0, limit), harder: whole.harder.slice(0, limit) };
    expect(rankTexts(texts, limit)).toEqual(start);
  };
  fc.assert(fc.property(fc.array(share, { size: 'medium' }), share, fc.integer({ min: 1, max: 5 }), check), SEEDED);
});

test('packing keeps counts and gaps of any size', () => {
  const entry = fc.tuple(fc.nat(1_000_000), fc.integer({ min: 1, max: 5000 }));
  const check = (entries) => {
    const found = new Map();
    visitCounts(packCounts(entries), (term, count) => found.set(term, (found.get(term) ?? 0) + count));
    expect(found).toEqual(new Map(entries));
  };
  fc.assert(fc.property(fc.uniqueArray(entry, { selector: ([term]) => term }), check), SEEDED);
});

test('saved texts keep their counts and density while others come and go', () => {
  const check = (kept, removed, later) => {
    const list = new TermList();
    removed.forEach((profile) => list.pack(profile));
    const packed = kept.map((profile) => list.pack(profile));
    list.keepOnly(packed);
    expect(new Set(list.terms.filter(Boolean))).toEqual(new Set(kept.flatMap(({ lemmas }) => lemmas)));
    packed.push(...later.map((profile) => list.pack(profile)));
    const unknown = flagUnknown(list.terms, learner);
    [...kept, ...later].forEach((profile, at) => {
      const unknownWords = profile.counts.filter((_, n) => /^[ab]/.test(profile.lemmas[n])).reduce((a, b) => a + b, 0);
      expect(countsOf(list.unpack(packed[at]))).toEqual(countsOf(profile));
      expect(nwdOf(packed[at], unknown)).toBe(unknownWords / profile.runningWords);
      expect(densityOf(profile, learner).nwd).toBe(unknownWords / profile.runningWords);
    });
  };
  fc.assert(fc.property(profiles, profiles, profiles, check), SEEDED);
});

test('the words to learn are just enough', () => {
  const density = { runningWords: 100, newWords: [4, 2, 1, 1].map((count) => ({ count })) };
  expect([0.08, 0.07, 0.04, 0.03, 0].map((target) => wordsToTarget(density, target))).toEqual([0, 1, 1, 2, 4]);
});

test('the plot holds every text, and agrees with the ranking on which are within the target', () => {
  const check = (densities, percent) => {
    const target = percent / 100;
    const texts = densities.map((nwd) => ({ nwd, target }));
    const { step, counts } = spreadOf(texts, target);
    const sum = (some) => some.reduce((a, b) => a + b, 0);
    expect(sum(counts)).toBe(texts.length);
    expect(sum(counts.slice(0, Math.round(target / step)))).toBe(rankTexts(texts).withinCount);
  };
  fc.assert(fc.property(fc.array(share, { minLength: 1 }), fc.integer({ min: 1, max: 100 }), check), SEEDED);
});
