/** A frame may be too small for the card, so it hands the card up to its parent. */
import { listen } from '../../platform/listen';
import type { OverlayRequest } from '../../platform/messages/frames';
import { send } from '../../platform/send';
import type { OverlayLink } from '../overlay-link';
import { findFrame, ownIdentity } from './frame-areas';

/** Null when the parent has no script of ours, or cannot find this frame. */
export function askParent(request: OverlayRequest): Promise<boolean | null> {
  return send('frame.askOverlay', { child: ownIdentity(), request });
}

/** Most frames stay empty, and should cost nothing. Calls back once this one has something in it. */
export function whenFilled(start: () => void, signal: AbortSignal): void {
  const isFilled = (): boolean => window === top || Boolean(document.body?.hasChildNodes());
  if (isFilled()) return start();
  const observer = new MutationObserver(() => {
    if (!isFilled() || signal.aborted) return;
    observer.disconnect();
    start();
  });
  observer.observe(document, { childList: true, subtree: true });
}

export function answerChildFrames(overlay: OverlayLink, signal: AbortSignal): void {
  async function forward(frame: Element, request: OverlayRequest): Promise<boolean> {
    if (request.kind === 'card' && !request.pinned && overlay.hasPinnedCard) {
      // The card in use stays, and the frame must go on taking it for open, or a press there would not close it.
      await overlay.whenCardCloses();
    } else if (request.kind === 'card') {
      const box = frame.getBoundingClientRect();
      const { paddingLeft, paddingTop } = getComputedStyle(frame);
      const x = request.anchor.x + box.x + frame.clientLeft + parseFloat(paddingLeft);
      const y = request.anchor.y + box.y + frame.clientTop + parseFloat(paddingTop);
      await overlay.showCard(request.word, { ...request.anchor, x, y }, frame, request.pinned);
    } else {
      await overlay.request(request);
    }
    return true;
  }
  listen(
    'tab',
    {
      'child.asksOverlay'({ child, request }) {
        const frame = findFrame(child);
        return frame && forward(frame, request);
      },
    },
    signal,
  );
}
