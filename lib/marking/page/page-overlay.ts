import { isCutOff, send } from '../../platform/send';
import type { Overlay } from '../overlay-link';
import { askParent } from './frames';

declare global {
  /** Set by entrypoints/overlay.ts in the content script's own world, where the page cannot see it. */
  var createWordlightOverlay: (signal: AbortSignal) => Overlay;
}

/** The overlay of the topmost frame that can show one, loaded on first use. */
export function pageOverlay(signal: AbortSignal): Overlay {
  let local: Promise<Overlay> | undefined;
  return async (request) => {
    const opens = request.kind === 'card' || request.kind === 'notice';
    const inFrame = window !== top && !document.fullscreenElement && !isCutOff();
    if (inFrame && (await askParent(request)) && (opens || !local)) return;
    if (opens) {
      local ??= send('frame.loadOverlay', {}).then(() => createWordlightOverlay(signal));
      local.catch(() => (local = undefined));
    }
    return (await local)?.(request);
  };
}
