import { HOST_ATTRIBUTE } from '../../sources/dom/roles';
import controls from '../kit/controls.css?inline';
import tokens from '../kit/tokens.css?inline';
import overlay from './overlay.css?inline';
import wordCard from './word-card.css?inline';

/** Events that would otherwise set off the page's own click handlers. OverlayLink keeps the keys from it. */
const KEPT_INSIDE = ['click', 'mousedown', 'mouseup', 'pointerdown', 'pointerup'];

/** The one element that we add to a page. Its closed shadow root keeps the page's styles and scripts out. */
export function createHost(): ShadowRoot {
  // A page could define a custom element of our name, and reach the root through its internals.
  const host = document.createElement('div');
  host.setAttribute(HOST_ATTRIBUTE, '');
  const root = host.attachShadow({ mode: 'closed' });
  // A constructed sheet is exempt from the page's content security policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(tokens + controls + wordCard + overlay);
  root.adoptedStyleSheets = [sheet];
  for (const type of KEPT_INSIDE) root.addEventListener(type, (event) => event.stopPropagation());
  return root;
}

/** Puts a popover of ours above everything. All outside a modal dialog or full-screen element is inert, so it moves in. */
export function raise(root: ShadowRoot, popover: HTMLElement, near: { x: number; y: number }): void {
  const modalAt = (scope: DocumentOrShadowRoot): Element | undefined => {
    const hit = scope.elementFromPoint(near.x, near.y);
    const inner =
      hit && hit !== root.host && hit.shadowRoot !== scope && hit.shadowRoot ? modalAt(hit.shadowRoot) : undefined;
    return inner ?? hit?.closest(':modal:not(iframe, video, canvas, img)') ?? undefined;
  };
  const parent = modalAt(document) ?? document.documentElement;
  if (root.host.parentNode !== parent) parent.append(root.host);
  popover.togglePopover(false);
  popover.showPopover();
}
