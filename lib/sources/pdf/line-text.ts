/** Spells out a line: where its spaces go, and which of its characters belong to no word. */
import type { PdfPassage } from './contract';
import type { Placed } from './geometry';
import type { Line } from './lines';
import { isExpression, mayBeDisplay, wordsIn } from './notation';
import { type Edit, edited, emptyPassage } from './passage-edits';
import type { Piece } from './pieces';

export interface TextLine extends Placed, PdfPassage {
  font: string;
  /** The line as printed, with its notation. */
  printed: string;
  /** Whether it has so few words among its symbols that it is a formula, unless it stands in a paragraph. */
  display: boolean;
  /** Its place in the order of drawing. */
  item: number;
}

/** For a character class: Han and kana with their punctuation, which put no spaces between words. */
export const UNSPACED =
  '\\u3001-\\u30ff\\u3400-\\u9fff\\uf900-\\ufaff\\u{20000}-\\u{3134f}\\uff01-\\uff0f\\uff1a-\\uff1f';
const STRAY_SPACES = new RegExp(`^\\s+|(?<=\\S)\\s+$|(?<=[${UNSPACED}])\\s+(?=[${UNSPACED}])`, 'gu');
const TOKENS = new RegExp(`[^\\s${UNSPACED}]+`, 'gu');
/** Chinese typesetters' Latin letters all claim one width, which hides the spaces between their words. */
const FULL_WIDTH_WORDS = /[ａ-ｚ]{4}|[Ａ-Ｚ]{8}/;
/** In ems: more than kerning, less than the thinnest space. */
const WORD_GAP = 0.14;
/** Keeps the sentence readable where a formula or a piece of code stood. */
const OMISSION = '…';

/** Each character's role is one of these letters, in a string as long as the text. */
const PROSE = 'p';
const NOTATION = 'n';
const SUBSCRIPT = 's';

/** The text is empty if the line holds nothing to read. */
export function spell(line: Line, page: number, notationFonts: Set<string>): TextLine {
  const printed = emptyPassage();
  let roles = '';
  let previous: Piece | undefined;
  let right = -Infinity;
  let spaced = false;
  let marked = false;
  for (const piece of line.pieces) {
    const { text, item } = piece;
    spaced ||= !!previous && (piece.spaceAfterItem === previous.item || piece.left - right > WORD_GAP * line.size);
    previous = piece;
    right = Math.max(right, piece.right);
    const rise = piece.size < 0.87 * line.size ? (line.baseline - piece.baseline) / line.size : 0;
    if (rise > 0.18 && !/^[´`¨ˆ˜ˇ]$/.test(text)) {
      marked = true;
      continue;
    }
    if (printed.text && (spaced || (marked && /^[\p{L}\d]/u.test(text)))) {
      printed.text += ' ';
      roles += PROSE;
    }
    spaced = marked = false;
    printed.runs.push({ page, item, itemOffset: 0, offset: printed.text.length, length: text.length });
    printed.text += text;
    roles += (rise < -0.08 ? SUBSCRIPT : notationFonts.has(piece.font) ? NOTATION : PROSE).repeat(text.length);
    if (piece.endsInSubscript) roles = roles.slice(0, -1) + SUBSCRIPT;
  }

  const omitted = omissions(printed.text, roles);
  let prose = withoutStraySpaces(omitted.length ? edited(printed, omitted) : printed);
  const display = mayBeDisplay(printed.text, prose.text);
  if (display && !wordsIn(prose.text)) prose = emptyPassage();
  const { left, baseline, size, font } = line;
  return {
    text: prose.text,
    runs: prose.runs,
    left,
    right,
    baseline,
    size,
    font,
    display,
    printed: printed.text,
    item: line.pieces[0]!.item,
  };
}

function omissions(text: string, roles: string): Edit[] {
  const edits: Edit[] = [];
  if (!roles.includes(NOTATION) && !roles.includes(SUBSCRIPT) && !isExpression(text) && !FULL_WIDTH_WORDS.test(text))
    return edits;
  for (const { 0: token, index: start } of text.matchAll(TOKENS)) {
    const end = start + token.length;
    const tokenRoles = roles.slice(start, end);
    const inNotation = tokenRoles.includes(NOTATION) && isSetInNotation(token, tokenRoles);
    const omitted = inNotation || tokenRoles.includes(SUBSCRIPT) || isExpression(token) || FULL_WIDTH_WORDS.test(token);
    if (!omitted) continue;
    if (!/\p{L}/u.test(token)) continue;
    const edit = { start, end: /[.,;:]$/.test(token) ? end - 1 : end, replacement: OMISSION };
    const last = edits.at(-1);
    if (last && start - last.end <= 1) last.end = edit.end;
    else edits.push(edit);
  }
  return edits;
}

/** A ligature or an accent may come from a font of its own, so a few such letters inside a word do not count. */
function isSetInNotation(token: string, roles: string): boolean {
  let balance = 0;
  for (const { 0: letters, index } of token.matchAll(/ffi|ffl|f[fil]|\p{L}/gu)) {
    const ligature = letters.length > 1 || /[ﬀ-ﬆ]/.test(letters);
    if (!ligature) balance += roles[index] === NOTATION ? 1 : -1;
  }
  return balance > 0;
}

function withoutStraySpaces(line: PdfPassage): PdfPassage {
  const edits: Edit[] = [];
  for (let found; (found = STRAY_SPACES.exec(line.text));) {
    edits.push({ start: found.index, end: STRAY_SPACES.lastIndex, replacement: '' });
  }
  return edits.length ? edited(line, edits) : line;
}
