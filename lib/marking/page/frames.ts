/** A frame cannot tell whether it is visible, and may be too small for the card. It asks its parent for both. */
import { listen } from '../../platform/listen';
import type { OverlayRequest } from '../../platform/messages/frames';
import { send } from '../../platform/send';
import { lineageOf, shadowRootOf } from '../../sources/dom/flat-tree';
import { opacityOf } from '../../sources/dom/visibility';
import type { OverlayLink } from '../overlay-link';

const FRAMES = 'iframe, frame, object';
const MIN_FRAME_PX = 10;

/** Null when the parent has no script of ours, or cannot find this frame. */
export function askParent(request?: OverlayRequest): Promise<boolean | null> {
  const index = Array.from({ length: parent.length }, (_, at) => parent[at]).indexOf(window);
  return send('frame.askParent', { index, request });
}

export interface FrameVisibility {
  isOnScreen(): boolean;
  /** False when the parent hides the frame, as by making it transparent. */
  isSeen(): Promise<boolean>;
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

/** `onChange` says when to ask again. */
export function watchFrameVisibility(onChange: () => void, signal: AbortSignal): FrameVisibility {
  if (window === top) return { isOnScreen: () => true, isSeen: async () => true };
  let onScreen = false;
  // The margin reaches beyond the screen only where the frame has the top page's origin.
  const observer = new IntersectionObserver(
    (entries) => {
      onScreen = entries.at(-1)!.isIntersecting;
      onChange();
    },
    { rootMargin: '100% 0px' },
  );
  if (document.documentElement) observer.observe(document.documentElement);
  signal.addEventListener('abort', () => observer.disconnect());
  return { isOnScreen: () => onScreen, isSeen: async () => (await askParent().catch(() => null)) !== false };
}

function frameAt(index: number): Element | undefined {
  if (index >= 0)
    return [...document.querySelectorAll<HTMLIFrameElement>(FRAMES)].find(
      (frame) => frame.contentWindow === window[index],
    );
  // A frame inside a shadow root has no index, but it is the one that the user is pointing at.
  let inner: Element | undefined;
  for (let scope: ParentNode | null = document; scope; scope = inner ? shadowRootOf(inner) : null) {
    inner = [...scope.querySelectorAll(':hover')].at(-1);
  }
  return inner?.matches(FRAMES) ? inner : undefined;
}

function isSeen(frame: Element): boolean {
  const { width, height } = frame.getBoundingClientRect();
  const opacity = lineageOf(frame).reduce((inner, element) => opacityOf(getComputedStyle(element), inner), 1);
  return opacity > 0 && Math.min(width, height) >= MIN_FRAME_PX && frame.checkVisibility({ visibilityProperty: true });
}

export function answerChildFrames(overlay: OverlayLink, signal: AbortSignal): void {
  async function forward(frame: Element, request: OverlayRequest): Promise<boolean> {
    if (request.kind === 'card') {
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
      'child.asks'({ index, request }) {
        const frame = frameAt(index);
        return frame && (request ? forward(frame, request) : isSeen(frame));
      },
    },
    signal,
  );
}
