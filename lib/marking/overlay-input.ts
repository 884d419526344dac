/** What the user does in the card, kept apart from what they do on the page. */
import { HOST_ATTRIBUTE } from '../sources/dom/roles';

const TYPING =
  'keydown keyup keypress beforeinput input textInput compositionstart compositionupdate compositionend paste';

/** Fires `escape` for that key in the card, since the key's own event goes no further than `hideTyping`. */
export const overlayKeys = new EventTarget();

export function isOnOverlay(event: Event): boolean {
  return event.composedPath().some((target) => target instanceof Element && target.hasAttribute(HOST_ATTRIBUTE));
}

/** While composing, Escape is for the input method. */
export function isEscape(event: Event): boolean {
  const { type, key, isComposing } = event as KeyboardEvent;
  return type === 'keydown' && key === 'Escape' && !isComposing;
}

/** Stops what is typed into the card before any listener that is added later, which could otherwise read a note. */
export function hideTyping(signal: AbortSignal): void {
  function hide(event: Event): void {
    if (!isOnOverlay(event)) return;
    event.stopImmediatePropagation();
    if (isEscape(event)) overlayKeys.dispatchEvent(new Event('escape'));
  }
  for (const type of TYPING.split(' ')) addEventListener(type, hide, { capture: true, signal });
}
