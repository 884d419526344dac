import { listen } from '../../platform/listen';
import { send } from '../../platform/send';
import { realInput } from './real-input';

const REPORT_EVERY_MS = 250;
const GLIDE_MS = 3000;

/**
 * Tells the background that the user is there, which lets it go on showing verdicts (see learner/exposure.ts).
 * It reports only after marks have changed, so a still page costs no messages.
 */
export function watchActivity(painted: EventTarget, signal: AbortSignal): void {
  let due = false;
  let reportedAt = -Infinity;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let scrollOwedUntil = 0;
  let pressed = false;
  let pointer = '';

  function report(): void {
    [timer, due, reportedAt] = [undefined, false, performance.now()];
    if (!signal.aborted) send('frame.userActed', {}).catch(() => undefined);
  }

  function acted(): void {
    if (due) timer ??= setTimeout(report, reportedAt + REPORT_EVERY_MS - performance.now());
  }

  const on = realInput({ signal, passive: true });
  painted.addEventListener('paint', () => (due = true));
  // It may be another frame that waits for this one's input.
  listen('tab', { 'marks.held': () => void (due = true) }, signal);
  for (const type of ['wheel', 'keydown', 'touchmove', 'pointerdown'] as const) {
    on(type, ({ timeStamp }) => {
      scrollOwedUntil = timeStamp + GLIDE_MS;
      acted();
    });
  }
  // The End key or a fling glides past many screens, and the one where it lands is the one that the user wants.
  on('scrollend', ({ timeStamp }) => {
    if (timeStamp < scrollOwedUntil) setTimeout(acted, REPORT_EVERY_MS);
    scrollOwedUntil = 0;
  });
  // The browser also sends moves when the page shifts under a still pointer.
  on('pointermove', ({ screenX, screenY, buttons }) => {
    if (pointer && pointer !== `${screenX} ${screenY}`) acted();
    [pointer, pressed] = [`${screenX} ${screenY}`, pressed && buttons > 0];
  });
  // A script can scroll too, so scrolling counts only while a button is down, as on the scroll bar.
  on('mousedown', ({ button }) => (pressed = button === 0));
  for (const type of ['mouseup', 'dragend', 'blur'] as const) on(type, () => (pressed = false));
  on('scroll', () => pressed && acted());
}
