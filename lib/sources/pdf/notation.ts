/** Tells formulas and code from words. pdf.js gives no font names with the text, so fonts are known by what they set. */
import { count } from './geometry';
import type { Piece } from './pieces';

const LETTERS = /\p{L}/gu;
/** Three letters of an alphabet that formulas do not draw on for symbols, or one Chinese character. */
const WORDS = /[\p{Script=Latin}\p{Script=Cyrillic}]{3,}|[\p{Script=Greek}]{4,}|\p{Lo}/gu;
const OPERATORS = /[=|^_\\{}∀-⋿←-↴⟨⟩〈〉⟦⟧⌊⌋⌈⌉‖]/gu;
const CODE_PUNCTUATION = /[=(){}[\]<>_#*/\\|]/g;
const FUNCTION_NAME = /^(?:arg)?(?:max|min)$|^(?:log|exp|sin|cos|tanh?|lim|sup|inf|det|dim|mod|softmax)$/;

interface FontUse {
  letters: number;
  lettersInWords: number;
  codePunctuation: number;
  monospace: boolean;
}

/** The fonts of a page that set variables or code. */
export function notationFonts(pieces: Piece[]): Set<string> {
  const uses = new Map<string, FontUse>();
  let pageLetters = 0;
  for (const { font, text, monospace } of joinedByFont(pieces)) {
    const use = uses.get(font) ?? { letters: 0, lettersInWords: 0, codePunctuation: 0, monospace };
    uses.set(font, use);
    const letters = count(text, LETTERS);
    pageLetters += letters;
    use.letters += letters;
    use.lettersInWords += text.match(WORDS)?.join('').length ?? 0;
    if (monospace) use.codePunctuation += count(text, CODE_PUNCTUATION);
  }
  const fonts = new Set<string>();
  for (const [font, use] of uses) {
    const share = use.letters / pageLetters;
    // A typescript is all in monospace, and some files draw every letter on its own.
    const code = use.monospace && (share < 0.4 || use.codePunctuation > 0.05 * use.letters);
    const variables = share < 0.3 && use.lettersInWords < 0.5 * use.letters;
    if (code || variables) fonts.add(font);
  }
  return fonts;
}

/** Kerning and small capitals cut words into pieces that would look like variables. */
function joinedByFont(pieces: Piece[]): Piece[] {
  const joined: Piece[] = [];
  for (const piece of pieces) {
    const last = joined.at(-1);
    const touches = last?.font === piece.font && last.baseline === piece.baseline && piece.spaceAfterItem === undefined;
    if (touches) last.text += piece.text;
    else joined.push({ ...piece });
  }
  return joined;
}

/** Whether a run of characters between spaces is an expression, such as `p(w|c)`, `score(x)` or `len=3`. */
export function isExpression(token: string): boolean {
  return count(token, OPERATORS) > 0 || /\p{L}[([](?!e?[sn]\))[\p{L}·]{1,2}(?:[,)\]]|$)/u.test(token);
}

/** Whether a line may be displayed mathematics or code. `prose` is what is left of `text` without its notation. */
export function mayBeDisplay(text: string, prose: string): boolean {
  const words = wordsIn(prose);
  const letterSpaced = count(text, /(?<!\S)\p{Lu}(?!\S)/gu) > 3 + 2 * words;
  return words <= 3 && (letterSpaced || count(text, OPERATORS) > Math.max(0, words - 2));
}

export function wordsIn(text: string): number {
  return (text.match(WORDS) ?? []).filter((word) => !FUNCTION_NAME.test(word)).length;
}
