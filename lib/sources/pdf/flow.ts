/** Finds the text that really follows where a paragraph breaks off: past footnotes, captions, tables and formulas. */
import { isProseShaped } from './blocks';
import { sameSize, widthOf } from './geometry';
import { isHyphenated, type Paragraph, separator } from './paragraphs';
import { append } from './passage-edits';

const CAPTION =
  /^(?:fig(?:ure|ura)?|tab(?:le|leau|elle|la)?|abb(?:ildung)?|algorithm|listing|box|图|表)\.?\s*S?[\p{Nd}IVX]/iu;
/** How many paragraphs may stand between the two halves. Tables have many cells. */
const REACH = 200;

/** The part of a page's first paragraph that completes the last word of an earlier page. */
export interface Carry {
  from: Paragraph;
  to: Paragraph;
  length: number;
}

/** Joins the halves of the paragraphs that break off within a page. */
export function joinBroken(paragraphs: Paragraph[]): Paragraph[] {
  const taken = new Set<Paragraph>();
  const joined: Paragraph[] = [];
  for (const [start, first] of paragraphs.entries()) {
    if (taken.has(first)) continue;
    const whole = { ...first, runs: [...first.runs], lines: [...first.lines] };
    joined.push(whole);
    for (let index = start, part = first; part.unfinished;) {
      const later = paragraphs.slice(index + 1, index + 1 + REACH);
      const next = continuation(
        part,
        later.filter((paragraph) => !taken.has(paragraph)),
      );
      if (!next) break;
      append(whole, separator(part.text, next.text), next);
      for (const line of next.lines) whole.lines.push(line);
      whole.unfinished = next.unfinished;
      taken.add(next);
      index += later.indexOf(next) + 1;
      part = next;
    }
  }
  return joined;
}

/** The paragraph whose last word is cut by the end of the page. */
export function cutParagraph(paragraphs: Paragraph[]): Paragraph | undefined {
  const last = paragraphs.findLastIndex(isProse);
  // Footnotes may be prose too, so the last prose in each size of type may be the one.
  const cut = paragraphs.filter(
    (paragraph, index) =>
      paragraph.unfinished &&
      /(?:-|\p{Script=Han})$/u.test(paragraph.text.slice(-2)) &&
      (isHyphenated(paragraph.text) || isProse(paragraph)) &&
      !paragraphs
        .slice(index + 1, Math.min(last + 1, index + REACH))
        .some((other) => isProse(other) && inSameType(paragraph, other)),
  );
  return cut.sort((a, b) => a.size - b.size).at(-1);
}

export function carryOver(from: Paragraph, nextPage: Paragraph[]): Carry | undefined {
  const to = continuation(from, nextPage.slice(0, REACH));
  // Chinese shows no word boundaries; the end of the clause is one.
  const rest = to && (isHyphenated(from.text) ? /^(?:\S|(?<=-)\n)+/ : /^\p{Script=Han}+/u).exec(to.text)?.[0];
  return to && rest ? { from, to, length: rest.length } : undefined;
}

/** Whether a page holds only figures and tables, so that the text passes it by. */
export function isPlate(paragraphs: Paragraph[]): boolean {
  if (!paragraphs.length) return true;
  return (
    paragraphs.some(({ text }) => CAPTION.test(text)) && !paragraphs.some((one) => isProse(one) || isProseEnd(one))
  );
}

function continuation(broken: Paragraph, later: Paragraph[]): Paragraph | undefined {
  const hyphenated = isHyphenated(broken.text);
  let fallback: Paragraph | undefined;
  for (const [index, paragraph] of later.entries()) {
    if (!sameSize(broken, paragraph) || CAPTION.test(paragraph.text)) continue;
    if (index === 0 && isNextLine(broken, paragraph)) return paragraph;
    const lowerCase = /^\p{Ll}/u.test(paragraph.text);
    if (inSameType(broken, paragraph) && (isProse(paragraph) || isProseEnd(paragraph))) {
      // A figure's label has no full stop either, but does not fill a line of the column.
      const filled = hyphenated || widthOf(broken.lines.at(-1)!) > 0.75 * widthOf(paragraph.lines[0]!);
      if (lowerCase) return filled ? paragraph : undefined;
      return fallback ?? (goesOnWithoutCase(broken, paragraph) ? paragraph : undefined);
    }
    // A short line or another font may be a table's cell, so it wins only if no prose goes on.
    if (lowerCase && (hyphenated || index === 0)) fallback ??= paragraph;
  }
  return fallback;
}

/** Where the first letter does not tell: a name after a hyphen, or Chinese in a column of the same width. */
function goesOnWithoutCase(broken: Paragraph, next: Paragraph): boolean {
  if (next.indented || !isProse(next)) return false;
  const [above, below] = [broken.lines.at(-1)!, next.lines[0]!];
  const sameWidth = Math.abs(widthOf(above) - widthOf(below)) < 2.5 * above.size;
  return isHyphenated(broken.text) || (sameWidth && /^\p{Script=Han}/u.test(next.text));
}

/** A tall formula within a line pushes the next one far enough down to start a block. */
function isNextLine(broken: Paragraph, next: Paragraph): boolean {
  const [above, below] = [broken.lines.at(-1)!, next.lines[0]!];
  const drop = (below.baseline - above.baseline) / above.size;
  const aligned = below.left < above.left + 1 && below.left > above.left - 2.5 * above.size;
  return drop > 0 && drop < 2.2 && aligned && /…/.test(above.text + below.text) && inSameType(broken, next);
}

function inSameType(a: Paragraph, b: Paragraph): boolean {
  return sameSize(a, b) && a.font === b.font;
}

function isProse({ lines, text }: Paragraph): boolean {
  return isProseShaped(lines) && !CAPTION.test(text);
}

/** The last line of a paragraph, alone at the top of a column. */
function isProseEnd({ text }: Paragraph): boolean {
  return /^\p{Ll}/u.test(text) && /[.!?]$/.test(text.slice(-1));
}
