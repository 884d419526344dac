import { HOST_ATTRIBUTE } from '../../sources/dom/roles';
import { keepMarked } from '../keep-marked';
import { OverlayLink } from '../overlay-link';
import { answerChildFrames } from './frames';
import { pageOverlay } from './page-overlay';
import { pageSurface } from './page-surface';

/** Marks this frame's document until `signal` aborts. */
export function markPage(signal: AbortSignal): void {
  let run: AbortController | undefined;
  let root: Element | undefined;
  // At an update Firefox ends the old script without warning, and its card would stay open for good.
  if (import.meta.env.FIREFOX) document.querySelector(`[${HOST_ATTRIBUTE}]`)?.remove();

  function start(): void {
    if (run && root === document.documentElement) return;
    run?.abort();
    run = new AbortController();
    root = document.documentElement;
    // SVG and XML documents have nowhere to put the card.
    if (!(root instanceof HTMLElement)) return;
    const overlay = new OverlayLink(pageOverlay(run.signal), run.signal);
    answerChildFrames(overlay, run.signal);
    keepMarked(pageSurface, overlay, run.signal);
  }

  // document.open(), with which scripts fill frames, replaces the root and erases every event listener.
  const observer = new MutationObserver(start);
  observer.observe(document, { childList: true });
  signal.addEventListener('abort', () => {
    observer.disconnect();
    run?.abort();
  });
  start();
}
