import { expect, test } from 'vitest';
import { fitLine, SPACE_WIDTH } from './line-fit';

/** In ems, how far the worst placed character is from its print. Each is one em wide, and `printed` has their starts. */
function worstDrift(str, printed) {
  const width = printed.at(-1) + 1;
  const unstretched = [...str].reduce((sum, character) => sum + (character === ' ' ? SPACE_WIDTH : 1), 0);
  const { wordSpacing, stretch } = fitLine({ str, width, transform: [1, 0, 0, 1] }, width / unstretched);
  const starts = [];
  let at = 0;
  for (const character of str) {
    if (character !== ' ') starts.push(at);
    at += stretch * (character === ' ' ? SPACE_WIDTH + wordSpacing : 1);
  }
  return Math.max(...starts.map((start, index) => Math.abs(start - printed[index])));
}

test('a justified line has its spaces widened, and not its letters', () => {
  expect(worstDrift('abc d e', [0, 1, 2, 3.4, 4.8])).toBeCloseTo(0);
});

test('evenly spaced Chinese stays on its print, though pdf.js puts spaces in only a part of it', () => {
  const printed = Array.from({ length: 18 }, (_, index) => index * 1.1);
  expect(worstDrift('老人每天早上都在河边散 步 然 后 回 家 看 书', printed)).toBeLessThan(0.1);
});

test('a real gap in Chinese is kept', () => {
  expect(worstDrift('摘 要', [0, 1.6])).toBeLessThan(0.15);
});
