/** Cutting and joining passages so that their runs keep pointing at the right characters. */
import type { PdfPassage, PdfRun } from './contract';

export interface Edit {
  start: number;
  end: number;
  /** Stands in no item, so it gets no run. */
  replacement: string;
}

export function emptyPassage(): PdfPassage {
  return { text: '', runs: [] };
}

/** Adds to `target` in place. */
export function append(target: PdfPassage, separator: string, added: PdfPassage): void {
  target.text += separator;
  // Spreading a run instead of naming its fields takes several times as long.
  for (const { page, item, itemOffset, offset, length } of added.runs) {
    target.runs.push({ page, item, itemOffset, offset: offset + target.text.length, length });
  }
  target.text += added.text;
}

/** The edits are in order and do not overlap. */
export function edited({ text, runs }: PdfPassage, edits: Edit[]): PdfPassage {
  const result = emptyPassage();
  let from = 0;
  let index = 0;
  for (const { start, end, replacement } of [...edits, { start: text.length, end: text.length, replacement: '' }]) {
    const shift = result.text.length - from;
    for (let run: PdfRun | undefined; (run = runs[index]) && run.offset < start; index++) {
      const first = Math.max(run.offset, from);
      const length = Math.min(run.offset + run.length, start) - first;
      const itemOffset = run.itemOffset + first - run.offset;
      if (length > 0) result.runs.push({ page: run.page, item: run.item, itemOffset, offset: first + shift, length });
      if (run.offset + run.length > start) break;
    }
    result.text += text.slice(from, start) + replacement;
    from = end;
  }
  return result;
}

export function slice(passage: PdfPassage, start: number, end = passage.text.length): PdfPassage {
  return edited(passage, [
    { start: 0, end: start, replacement: '' },
    { start: end, end: passage.text.length, replacement: '' },
  ]);
}
