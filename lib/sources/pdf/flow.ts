/** Finds the text that really follows where a paragraph breaks off: past footnotes, captions, tables and formulas. */
import { sameSize } from './geometry';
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
    const lowerCase = /^[\p{Ll}]/u.test(paragraph.text);
    if (inSameType(broken, paragraph) && (isProse(paragraph) || isProseEnd(paragraph))) {
      if (lowerCase) return paragraph;
      const opening = paragraph.indented || !isProse(paragraph);
      return fallback ?? (opening || !(hyphenated || /^\p{Script=Han}/u.test(paragraph.text)) ? undefined : paragraph);
    }
    // A short line or another font may be a table's cell, so it wins only if no prose goes on.
    if (lowerCase && (hyphenated || index === 0)) fallback ??= paragraph;
  }
  return fallback;
}

function inSameType(a: Paragraph, b: Paragraph): boolean {
  return sameSize(a, b) && a.font === b.font;
}

function isProse({ lines, text }: Paragraph): boolean {
  const first = lines[0]!;
  return lines.length > 1 && first.right - first.left > 13 * first.size && !CAPTION.test(text);
}

/** The last line of a paragraph, alone at the top of a column. */
function isProseEnd({ text }: Paragraph): boolean {
  return /^\p{Ll}/u.test(text) && /[.!?]$/.test(text.slice(-1));
}
