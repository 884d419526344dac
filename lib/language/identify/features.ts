/** What counts as a sign of a language. The identifier and the generator of its profiles share this. */

/** By script and then language: lists of features with spaces between, where list n weighs n times TIER_WEIGHT. */
export type Profiles = Record<string, Record<string, string[]>>;

/** Weights are powers of ten by which a feature makes a language likelier. */
export const TIER_WEIGHT = 0.3;

/** Han characters and kana, which are written without spaces and so are weighed one at a time. */
const UNSPACED = '[\\u3041-\\u30fa\\u3400-\\u9fff\\uf900-\\ufaff\\u{20000}-\\u{323af}]';
export const UNITS = new RegExp(`${UNSPACED}|[[\\p{L}\\p{M}]--${UNSPACED}]+`, 'gv');

/** Script names with their Unicode blocks. Kana counts as Han, since it is what tells Japanese from Chinese. */
const BLOCKS: [script: string, first: number, last: number][] = [
  ['Latin', 0x41, 0x24f],
  ['Han', 0x3400, 0x9fff],
  ['Han', 0x3041, 0x30fa],
  ['Han', 0xf900, 0xfaff],
  ['Han', 0x20000, 0x323af],
  ['Latin', 0x1e00, 0x1eff],
  ['Latin', 0xfb00, 0xfb06],
  ['Greek', 0x370, 0x3ff],
  ['Cyrillic', 0x400, 0x52f],
  ['Hebrew', 0x590, 0x5ff],
  ['Arabic', 0x600, 0x6ff],
  ['Devanagari', 0x900, 0x97f],
  ['Bengali', 0x980, 0x9ff],
  ['Tamil', 0xb80, 0xbff],
  ['Hangul', 0xac00, 0xd7af],
];

export function scriptOf(unit: string): string | undefined {
  const code = unit.codePointAt(0)!;
  for (const block of BLOCKS) if (code >= block[1] && code <= block[2]) return block[0];
  return undefined;
}

/** What can be told from a word that no profile lists: its ending, and its letters beyond ASCII. */
export function traitsOf(word: string): string[] {
  const traits = word.length > 4 ? [`-${word.slice(-2)}`, `-${word.slice(-3)}`] : [];
  for (let i = 0; i < word.length; i++) if (word.charCodeAt(i) > 0x7f) traits.push(`+${word[i]}`);
  return traits;
}
