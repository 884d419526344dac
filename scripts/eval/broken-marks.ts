/** Judges whether a mark in a PDF is a whole word, from the lexicon and pdf.js's own items. */
import type { Lexicon, Occurrence } from '../../lib/language/contract';
import type { PdfPassage } from '../../lib/sources/pdf/contract';

export type Fault = 'fragment' | 'run-together' | 'debris';

/** The Zipf frequency of words such as "the" and "with", which no compound is made of. */
const FUNCTION_WORD = 6;
const RARE = 3;
const CONTEXT_ITEMS = 4;

const plain = (text = ''): string => text.normalize('NFKC').toLowerCase();

/** `itemsOf` gives the strings of a page's items, each with a line feed where pdf.js saw the line end. */
export function faultOf(
  { start, end, form }: Occurrence,
  { text, runs }: PdfPassage,
  itemsOf: (page: number) => string[],
  lexicon: Lexicon,
): Fault | undefined {
  const covered = runs.filter((run) => run.offset < end && run.offset + run.length > start);
  const [first, last] = [covered[0]!, covered.at(-1)!];
  const before =
    itemsOf(first.page)
      .slice(Math.max(0, first.item - CONTEXT_ITEMS), first.item)
      .join('') + itemsOf(first.page)[first.item]!.slice(0, first.itemOffset + start - first.offset);
  const after = itemsOf(last.page)
    .slice(last.item, last.item + CONTEXT_ITEMS)
    .join('')
    .slice(last.itemOffset + end - last.offset);

  const listed = lexicon.isWord(form);
  // Beside a space, only a string that is no word is suspect: "a" and "typical" make a word too.
  const head = (listed ? /(\p{L}+)(?:-\s*\n\s*)?$/u : /(\p{L}+)-?\s*$/u).exec(before.slice(-60))?.[1];
  const tail = (listed ? /^(?:-\s*\n\s*)?(\p{L}+)/u : /^-?\s*(\p{L}+)/u).exec(after)?.[1];
  if ((head && lexicon.isWord(plain(head) + form)) || (tail && lexicon.isWord(form + plain(tail)))) return 'fragment';
  if (/^-\s*$/.test(text.slice(end))) return 'fragment';
  if (listed) return undefined;

  const frequency = lexicon.frequency(form);
  const opensPassage = start === 0 && /^\p{Ll}/u.test(text);
  if (frequency < RARE && (opensPassage || /^-\s*\n/.test(after) || /-\s*\n\s*$/.test(before))) return 'fragment';
  // A last half of two letters is more often a suffix: "segmentor".
  for (let cut = 2; frequency === 0 && cut < form.length - 2; cut++) {
    const halves = [form.slice(0, cut), form.slice(cut)];
    if (!halves.every((half) => lexicon.isWord(half) && lexicon.frequency(half) > RARE)) continue;
    if (covered.length > 1 || halves.some((half) => lexicon.frequency(half) > FUNCTION_WORD)) return 'run-together';
  }
  const besideOperator = /[=_^|∀-⋿]/.test(before.trimEnd().slice(-1) + after.trimStart().slice(0, 1));
  return besideOperator || after.startsWith('(') || (form.length <= 4 && frequency < RARE) ? 'debris' : undefined;
}
