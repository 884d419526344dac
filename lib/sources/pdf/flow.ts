/** Finds the text that really follows where a paragraph breaks off: past footnotes, captions, tables and formulas. */
import { isProseShaped } from './blocks';
import { commonest, sameSize, widthOf } from './geometry';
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
  // Footnotes may be cut as well; the larger type is the main text.
  const hyphenated = paragraphs.filter(({ unfinished, text }) => unfinished && isHyphenated(text));
  if (hyphenated.length) return hyphenated.sort((a, b) => a.size - b.size).at(-1);
  const prose = paragraphs.filter(isProse);
  const size =
    commonest(
      prose,
      (one) => one.size,
      ({ text }) => text.length,
    ) ?? 0;
  const last = prose.findLast((one) => sameSize(one, { size }));
  return last?.unfinished && /\p{Script=Han}$/u.test(last.text.slice(-2)) ? last : undefined;
}

export function carryOver(from: Paragraph, nextPage: Paragraph[]): Carry | undefined {
  const to = continuation(from, nextPage.slice(0, REACH));
  // Chinese shows no word boundaries; the end of the clause is one.
  const rest =
    to && (isHyphenated(from.text) ? /^(?:\S|(?<=-)\n)+/ : /^\p{Script=Han}+[。，、；：！？”）]*/u).exec(to.text)?.[0];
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
  if (later[0] && isNextLine(broken, later[0])) return later[0];
  const candidates = later.filter((paragraph) => sameSize(broken, paragraph) && !CAPTION.test(paragraph.text));
  const prose = candidates.filter((one) => one.font === broken.font && (isProse(one) || isProseEnd(one)));
  const [next] = prose;
  const adjacent = candidates[0] === later[0] && later[0] && startsInLowerCase(later[0]) ? later[0] : undefined;
  const width = widthOf(broken.lines.at(-1)!);

  if (isHyphenated(broken.text)) {
    const isName = /\p{Lu}\p{L}*-$/u.test(broken.text.slice(-30));
    if (next && isName && !next.indented && !prose.some(startsInLowerCase) && !adjacent) return next;
    if (next && startsInLowerCase(next)) return next;
    // A short line may be a table's cell, so a distant one wins only if no prose goes on.
    return (
      adjacent ??
      prose.find(startsInLowerCase) ??
      candidates.find((one) => one.font === broken.font && startsInLowerCase(one))
    );
  }
  // A figure's label has no full stop either, but does not fill a line of the column.
  if (next && startsInLowerCase(next)) return width > 0.75 * widthOf(next.lines[0]!) ? next : undefined;
  // Chinese has no capitals to go by, but a new paragraph is indented.
  if (!next || next.indented || !/^\p{Script=Han}/u.test(next.text)) return adjacent;
  const sameColumn = isProse(next) ? Math.abs(width - widthOf(next.lines[0]!)) < 2.5 * next.size : isProse(broken);
  return sameColumn ? next : adjacent;
}

function startsInLowerCase({ text }: Paragraph): boolean {
  return /^\p{Ll}/u.test(text);
}

/** A tall formula within a line pushes the next one far enough down to start a block. */
function isNextLine(broken: Paragraph, next: Paragraph): boolean {
  const [above, below] = [broken.lines.at(-1)!, next.lines[0]!];
  const drop = (below.baseline - above.baseline) / above.size;
  const aligned = below.left < above.left + 1 && below.left > above.left - 2.5 * above.size;
  return drop > 0 && drop < 2.2 && aligned && /…/.test(above.text + below.text) && sameSize(broken, next);
}

function isProse({ lines, text }: Paragraph): boolean {
  return isProseShaped(lines) && !CAPTION.test(text);
}

/** The last line of a paragraph, alone at the top of a column. */
function isProseEnd(paragraph: Paragraph): boolean {
  const { text } = paragraph;
  return text.endsWith('。') || (startsInLowerCase(paragraph) && /[.!?]/.test(text.slice(-1)));
}
