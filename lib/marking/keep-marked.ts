import { listen } from '../platform/listen';
import type { MarkingSettings } from '../platform/messages/frames';
import { isCutOff, send } from '../platform/send';
import { type Marking, startMarking } from './marking';
import type { OverlayLink } from './overlay-link';
import type { Surface } from './surface';

/**
 * Marks a surface for as long as its site is switched on, starting again when the settings change. While the site is
 * off, one idle listener is all that runs. Returns a function that gives the marking in progress.
 */
export function keepMarked(surface: Surface, overlay: OverlayLink, signal: AbortSignal): () => Marking | undefined {
  let running: { settings: MarkingSettings; marking: Marking; controller: AbortController } | undefined;
  let waitingToBeSeen = false;

  function stop(): void {
    running?.controller.abort();
    running = undefined;
    overlay.closeCard();
  }

  async function update(): Promise<void> {
    const settings = await send('frame.hello', { expected: surface.declaredLanguage() });
    if (JSON.stringify(settings) === JSON.stringify(running?.settings)) return running?.marking.marks.refresh();
    stop();
    if (!settings.on || signal.aborted) return;
    const controller = new AbortController();
    running = { settings, controller, marking: startMarking(surface, overlay, settings, controller.signal, stop) };
  }

  /** Tabs in the background catch up when they are shown, so that thirty of them do not delay the one in front. */
  function updateWhenSeen(): void {
    waitingToBeSeen = document.hidden;
    // The next change, or the next page, tries again.
    if (!waitingToBeSeen) update().catch(() => undefined);
  }

  listen('tab', { 'marks.outdated': updateWhenSeen }, signal);
  document.addEventListener('visibilitychange', () => waitingToBeSeen && updateWhenSeen(), { signal });
  // A page in the back/forward cache hears no messages.
  addEventListener('pageshow', ({ persisted }) => persisted && updateWhenSeen(), { signal });
  // Nothing tells a page that the extension was switched off, but the user comes back to it from doing that.
  for (const type of ['visibilitychange', 'focus'])
    addEventListener(type, () => isCutOff() && stop(), { capture: true, signal });
  signal.addEventListener('abort', stop);
  updateWhenSeen();
  return () => running?.marking;
}
