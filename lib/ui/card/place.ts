import { computePosition, flip, offset, shift, size } from '@floating-ui/dom';
import type { Box } from '../../platform/messages/frames';

const EDGE_PX = 8;

/** Beside the word and inside the window, on whichever side has room. */
export async function place(card: HTMLElement, anchor: Box): Promise<void> {
  const { x, y } = await computePosition({ getBoundingClientRect: () => DOMRect.fromRect(anchor) }, card, {
    strategy: 'fixed',
    placement: 'bottom-start',
    middleware: [
      offset({ mainAxis: 6, crossAxis: -14 }),
      flip({ padding: EDGE_PX, crossAxis: false, flipAlignment: false }),
      shift({ padding: EDGE_PX }),
      size({ padding: EDGE_PX, apply: ({ availableHeight }) => void (card.style.maxHeight = `${availableHeight}px`) }),
    ],
  });
  Object.assign(card.style, { left: `${x}px`, top: `${y}px`, visibility: '' });
}
