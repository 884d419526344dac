/** Cuts blocks into paragraphs, and joins the lines of each. */
import type { Block } from './blocks';
import type { PdfPassage } from './contract';
import { commonest, widthOf } from './geometry';
import { type TextLine, UNSPACED } from './line-text';
import { append, edited, emptyPassage } from './passage-edits';

export interface Paragraph extends PdfPassage {
  lines: TextLine[];
  size: number;
  font: string;
  indented: boolean;
  /** Whether it stops in mid-sentence at the foot of its block, so that its text goes on elsewhere. */
  unfinished: boolean;
}

const SENTENCE_END = /[.!?:。！？：．][)\]"'”’）]*$/;
const BROKEN_ADDRESS = /(?:https?:|www\.)(?:\S*[-./=?&#%~])?$|\S@$/;
const LIST_LABEL = /^(?:[•▪■●◦‣]|[[［]\p{Nd}+[\]］]|\d{1,3}\.\s+\p{Lu})/u;
const ENDS_UNSPACED = new RegExp(`[${UNSPACED}]$`, 'u');
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');

export function isHyphenated(text: string): boolean {
  return '-‐‑\u00ad'.includes(text.at(-1) ?? ' ') && /[\p{L}\p{M}]$/u.test(text.slice(-3, -1));
}

export function paragraphsOf(block: Block): Paragraph[] {
  const groups: TextLine[][] = [];
  let previous: TextLine | undefined;
  for (const line of withHyphensRestored(block.lines.filter(isRunningText))) {
    if (!previous || startsParagraph(previous, line, block)) groups.push([]);
    groups.at(-1)!.push(line);
    previous = line;
  }
  return groups.map((lines) => {
    const passage = emptyPassage();
    lines.forEach((line, index) => append(passage, separator(lines[index - 1]?.text, line.text), line));
    const [first, last] = [lines[0]!, lines.at(-1)!];
    const full = block.right - last.right < 0.2 * (block.right - block.left) && widthOf(last) > 10 * last.size;
    return {
      text: passage.text,
      runs: passage.runs,
      lines,
      size: last.size,
      font: commonest(
        lines,
        ({ font }) => font,
        ({ text }) => text.length,
      )!,
      indented: first.left - block.left > 0.7 * first.size,
      unfinished: last === previous && (isHyphenated(last.text) || (full && !SENTENCE_END.test(last.text))),
    };
  });
}

/** What stands between a line and the next. */
export function separator(before: string | undefined, after: string): string {
  if (before === undefined) return '';
  const end = before.slice(-2);
  // An address stays one token, or its second half would pass for words.
  if (BROKEN_ADDRESS.test(before.slice(-200)) && !/^\p{Lu}\p{Ll}* /u.test(after)) return '';
  if (isHyphenated(before)) return '\n';
  return ENDS_UNSPACED.test(end) || STARTS_UNSPACED.test(after) || /\S[-–—/]$/.test(end) ? '' : ' ';
}

/** A line of mostly symbols is part of a paragraph if it is flush with a line of words. */
function isRunningText(line: TextLine, index: number, lines: TextLine[]): boolean {
  const flushWith = (other?: TextLine): boolean =>
    !!other && !other.display && (Math.abs(other.left - line.left) < 1 || Math.abs(other.right - line.right) < 1);
  return !line.display || flushWith(lines[index - 1]) || flushWith(lines[index + 1]);
}

function startsParagraph(previous: TextLine, line: TextLine, block: Block): boolean {
  if (isHyphenated(previous.text) || /^\p{Ll}/u.test(line.text)) return false;
  const firstWord = STARTS_UNSPACED.test(line.text) ? 1 : /^\S*/.exec(line.text)![0].length;
  const wouldHaveFitted = block.right - previous.right > (0.6 * firstWord + 2) * line.size;
  const shifted = Math.abs(line.left - previous.left) > 0.7 * line.size;
  return wouldHaveFitted || LIST_LABEL.test(line.text) || (shifted && SENTENCE_END.test(previous.text));
}

/**
 * Gives every hyphenated line a plain hyphen. pdf.js drops one that the font calls a soft hyphen, but in justified
 * text it leaves a hole of its width.
 */
function withHyphensRestored(lines: TextLine[]): TextLine[] {
  const edge = commonest(lines, ({ right }) => Math.round(right))!;
  const flush = lines.filter(({ right }) => Math.abs(right - edge) < 1).length;
  const justified = flush >= 3 && flush > lines.length / 2 && !lines.some(({ text }) => isHyphenated(text));
  return lines.map((line, index) => {
    const { text, right, size } = line;
    const hole = (edge - right) / size;
    const goesOn = /^\p{Ll}/u.test(lines[index + 1]?.text ?? 'a');
    const dropped = justified && goesOn && hole > 0.22 && hole < 0.45 && /\p{Ll}$/u.test(text);
    if (!dropped && (!isHyphenated(text) || text.endsWith('-'))) return line;
    const start = dropped ? text.length : text.length - 1;
    return { ...line, ...edited(line, [{ start, end: text.length, replacement: '-' }]) };
  });
}
