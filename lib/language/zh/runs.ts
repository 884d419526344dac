/** Finds the stretches of Chinese in a text, reading through what may stand inside a word without ending it. */
import type { Characters } from './characters';

export interface Run {
  /** The characters as written, without what stood between them. */
  written: string;
  /** `written`, folded. */
  key: string;
  /** Where each code unit stands in the text. */
  offsets: number[];
  /** What it costs a word to reach over the gap before each code unit, summed from the start of the run. */
  gapCosts: number[];
  /** The nearest visible character on each side, or the empty string. */
  before: string;
  after: string;
}

const HAN = '\\u2e80-\\u2fd5\\u3007\\u3400-\\u4dbf\\u4e00-\\u9fff\\uf900-\\ufaff\\u{20000}-\\u{323af}';
const INVISIBLE = '\\u00ad\\u200b-\\u200f\\u2060\\ufeff';
const SELECTORS = '\\ufe00-\\ufe0f\\u{e0100}-\\u{e01ef}';
const CHUNK = new RegExp(`[${HAN}]+`, 'gu');
const GAP = new RegExp(`^[${SELECTORS} \\r\\n\\u00a0\\u3000${INVISIBLE}]{1,4}$`, 'u');
const WIDE_GAP = /[ \u00a0\u3000]/;
export const NOT_WRITTEN = new RegExp(`[${SELECTORS}\\s${INVISIBLE}]`, 'gu');

/**
 * A space between two phrases most often parts them, as in a menu, yet PDFs put spaces anywhere. So only a word that
 * is much likelier than its halves reaches over one. Line ends, and the spaces of letter-spaced text, mean nothing.
 */
const SPACE_COST = 1.5;

export function findRuns(text: string, characters: Characters): Run[] {
  const runs: Run[] = [];
  let run: Run | undefined;
  let end = 0;
  let previousLength = 0;
  for (const { 0: chunk, index } of text.matchAll(CHUNK)) {
    const gap = text.slice(end, index);
    if (!run || !GAP.test(gap)) {
      const before = text[index - 1] === ' ' ? text[index - 2] : text[index - 1];
      runs.push((run = { written: '', key: '', offsets: [], gapCosts: [], before: before ?? '', after: '' }));
    }
    const parted = previousLength > 1 && chunk.length > 1 && WIDE_GAP.test(gap);
    const gapCost = (run.gapCosts.at(-1) ?? 0) + (parted ? SPACE_COST : 0);
    for (let i = 0; i < chunk.length; i++) {
      run.offsets.push(index + i);
      run.gapCosts.push(gapCost);
    }
    run.written += chunk;
    run.key += characters.fold(chunk);
    end = index + chunk.length;
    run.after = (text[end] === ' ' ? text[end + 1] : text[end]) ?? '';
    previousLength = chunk.length;
  }
  return runs;
}
