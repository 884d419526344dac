/** The few common words that frequency alone cuts wrongly, and that the character before them settles. */
import type { Run } from './runs';

/** By first character: the word, what stands before it, and what that adds to its cost. */
const RULES = new Map<string, [word: string, before: RegExp, cost: number]>([
  // 一个人 is "one person", and has no 个人, "individual", in it.
  ['个', ['个', /[\d一两三四五六七八九十几每这那哪]/, -2]],
  // 他的话 is "his words", and has no 的话, "if", in it.
  ['的', ['的话', /[我你您他她们说]/, 3]],
]);

export function neighbourCost({ key, before }: Run, start: number, end: number): number {
  const rule = RULES.get(key[start]!);
  return rule && key.slice(start, end) === rule[0] && rule[1].test(key[start - 1] ?? before) ? rule[2] : 0;
}
