/** The keyboard's way into the card, round it, and back to the text. */
import type { Box } from '../../platform/messages/frames';

const CONTROLS = ':is(a[href], button, input, textarea, summary, [tabindex="0"]):not(:disabled)';

function controlsIn(area: HTMLElement): HTMLElement[] {
  return [...area.querySelectorAll<HTMLElement>(CONTROLS)].filter((control) => control.checkVisibility());
}

/** Tab goes on from where the focus last was, and that would be the card, at the very end of the page. */
function startTabbingAt({ x, y, width, height }: Box): void {
  const text = document.elementFromPoint(x + width / 2, y + height / 2);
  if (!(text instanceof HTMLElement)) return;
  const lent = text.tabIndex < 0 && !text.hasAttribute('tabindex');
  if (lent) text.tabIndex = -1;
  text.focus({ preventScroll: true });
  text.blur();
  if (lent) text.removeAttribute('tabindex');
}

/** Focuses the card, and returns a function that gives the focus back. */
export function takeFocus(card: HTMLElement, word: Box): () => void {
  let before = document.activeElement;
  while (before?.shadowRoot?.activeElement) before = before.shadowRoot.activeElement;
  card.focus({ preventScroll: true });
  return () =>
    before === document.body ? startTabbingAt(word) : (before as HTMLElement | null)?.focus({ preventScroll: true });
}

/**
 * Makes Tab go round the card and its notice. Key events never reach the card (see OverlayLink), so a stop at each
 * end passes the focus to the other. overlay.css shows them only while the card is open.
 */
export function loopFocus(card: HTMLElement, notice: HTMLElement): void {
  const stop = (next: number): HTMLElement =>
    Object.assign(document.createElement('span'), {
      className: 'turn',
      tabIndex: 0,
      onfocus: () => ([card, notice].flatMap(controlsIn).at(next) ?? card).focus(),
    });
  card.before(stop(-1));
  notice.after(stop(0));
}
