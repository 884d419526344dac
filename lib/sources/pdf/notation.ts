/** Tells formulas and code from words. pdf.js gives no font names with the text, so fonts are known by what they set. */
import { count } from './geometry';
import type { Piece } from './pieces';

const LETTERS = /\p{L}+/gu;
/** Three letters of an alphabet that formulas do not draw on for symbols, or one Chinese character. */
const WORDS = /[\p{Script=Latin}\p{Script=Cyrillic}]{3,}|[\p{Script=Greek}]{4,}|\p{Lo}/gu;
const OPERATORS = /[=|^_\\{}∀-⋿←-↴⟨⟩〈〉⟦⟧⌊⌋⌈⌉‖]/gu;
/** A short argument in brackets, other than an optional plural: "author(s)". */
const CALL = /[A-Za-zΑ-ω][([](?!e?[sn]\))[A-Za-zΑ-ω·]{1,2}(?:[,)\]\s]|$)/;
/** Some publishers' fonts call the bar of a root "ffi", and brackets "ð" and "Þ". */
const MISNAMED_SYMBOLS = /ffiffi|ﬃﬃ|\wÞ/;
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
    const letters = lengthOf(text.match(LETTERS));
    pageLetters += letters;
    use.letters += letters;
    use.lettersInWords += lengthOf(text.match(WORDS));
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

function lengthOf(matches: string[] | null): number {
  return matches?.reduce((sum, match) => sum + match.length, 0) ?? 0;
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
  return token.search(OPERATORS) >= 0 || CALL.test(token) || MISNAMED_SYMBOLS.test(token);
}

/** Whether a line may be displayed mathematics or code. `prose` is what is left of `text` without its notation. */
export function mayBeDisplay(text: string, prose: string): boolean {
  const operators = count(text, OPERATORS);
  const loneCapitals = count(text, /(?<!\S)[A-Z](?!\S)/g);
  if (!operators && loneCapitals <= 3) return false;
  const words = wordsIn(prose);
  // Letter-spaced headings go the same way: their spaces do not tell where words end.
  return words <= 3 && (operators > Math.max(0, words - 2) || loneCapitals > 3 + 2 * words);
}

export function wordsIn(text: string): number {
  return (text.match(WORDS) ?? []).filter((word) => !FUNCTION_NAME.test(word)).length;
}
