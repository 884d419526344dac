import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Pace } from './pace';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a flood gets 20 words, and then one every 1.5 s', async () => {
  const pace = new Pace();
  let admitted = 0;
  for (let word = 0; word < 600; word++) {
    void pace.admit(String(word)).then((yes) => (admitted += Number(yes)));
    await vi.advanceTimersByTimeAsync(100);
  }
  expect(admitted).toBe(20 + 60 / 1.5);
});

test('at any pace, the word that a reader stops at is through within 1.5 s, and stays so', async () => {
  const card = fc.record({ word: fc.nat(200).map(String), after: fc.nat(600) });
  const property = fc.asyncProperty(fc.array(card, { minLength: 1, maxLength: 120, size: 'max' }), async (cards) => {
    const pace = new Pace();
    let answers;
    for (const { word, after } of cards) {
      await vi.advanceTimersByTimeAsync(after);
      const own = (answers = []);
      // A card asks twice: for the note, and for where the word was used.
      for (const asked of [word, word]) void pace.admit(asked).then((yes) => own.push(yes));
    }
    await vi.advanceTimersByTimeAsync(1500);
    expect(answers).toEqual([true, true]);
    expect(await pace.admit(cards.at(-1).word)).toBe(true);
  });
  await fc.assert(property, { seed: 11, numRuns: 40 });
});
