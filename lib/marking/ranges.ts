/** Between offsets in a passage and places on the screen. */
import type { Passage } from '../sources/passage';

/** One range for each text node that the stretch touches. Static, because live ranges slow the page's own updates. */
export function rangesOf({ runs }: Passage, start: number, end: number): StaticRange[] {
  const ranges = [];
  for (const { node, nodeOffset, offset, length } of runs) {
    if (offset >= end) break;
    if (offset + length <= start) continue;
    const startOffset = nodeOffset + Math.max(start - offset, 0);
    const endOffset = nodeOffset + Math.min(end - offset, length);
    ranges.push(new StaticRange({ startContainer: node, startOffset, endContainer: node, endOffset }));
  }
  return ranges;
}

/** The offset in the passage of a caret position, which may be at the very end of a run. */
export function offsetOf({ runs }: Passage, node: Node, caret: number): number | undefined {
  const run = runs.find((one) => one.node === node && caret >= one.nodeOffset && caret <= one.nodeOffset + one.length);
  return run && run.offset + caret - run.nodeOffset;
}

let measuring: Range | undefined;

/** One rectangle for each line that the ranges are drawn on. */
export function rectsOf(ranges: StaticRange[]): DOMRect[] {
  const live = (measuring ??= new Range());
  return ranges.flatMap(({ startContainer, startOffset, endOffset }) => {
    if (endOffset > (startContainer as Text).length) return [];
    live.setStart(startContainer, startOffset);
    live.setEnd(startContainer, endOffset);
    return [...live.getClientRects()].filter((rect) => rect.width > 0);
  });
}

export function contains(rect: DOMRect, x: number, y: number): boolean {
  return x >= rect.left && x <= rect.right && y >= rect.top && y <= rect.bottom;
}
