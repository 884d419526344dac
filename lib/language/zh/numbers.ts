import type { Run } from './runs';

export const NUMERALS = '〇零一二两三四五六七八九十百千万亿';
const MAGNITUDES = '十百千万亿';
/** "Be sure to" and "in case". */
const ADVERBS = ['千万', '万一'];
const LONGEST_NUMBER = 16;
const FIRST_COST = 2.2;
const NEXT_COST = 0.8;

/** Offers each number that starts here. One numeral is a word like "three", unless it ends a figure, as in 3万. */
export function offerNumbers(run: Run, start: number, offer: (end: number, cost: number) => void): void {
  const { key } = run;
  for (let end = start + 1; end <= Math.min(key.length, start + LONGEST_NUMBER); end++) {
    if (!NUMERALS.includes(key[end - 1]!)) return;
    if (start === 0 && MAGNITUDES.includes(key[0]!) && /[0-9０-９]/.test(run.before)) offer(end, 0);
    else if (end > start + 1 && !ADVERBS.includes(key.slice(start, end)))
      offer(end, FIRST_COST + NEXT_COST * (end - start));
  }
}
