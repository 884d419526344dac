/** The tree as it is drawn: through shadow roots, closed ones too, and their slots. */

declare global {
  interface Element {
    /** In Firefox's content scripts. */
    readonly openOrClosedShadowRoot?: ShadowRoot | null;
  }
}

const BUILT_IN_HOSTS = new Set(
  'article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span'.split(' '),
);

export function shadowRootOf(element: Element): ShadowRoot | null {
  if (import.meta.env.FIREFOX) return element.openOrClosedShadowRoot ?? null;
  const { localName, shadowRoot } = element;
  if (shadowRoot || !(BUILT_IN_HOSTS.has(localName) || localName.includes('-'))) return shadowRoot;
  return element instanceof HTMLElement ? (chrome.dom?.openOrClosedShadowRoot(element) ?? null) : null;
}

export function childrenOf(element: Element, shadowRoot: ShadowRoot | null): ArrayLike<Node> {
  if (shadowRoot) return shadowRoot.childNodes;
  const slotted = element.localName === 'slot' ? (element as HTMLSlotElement).assignedNodes?.() : undefined;
  if (slotted?.length) return slotted;
  // A closed <details> still reports boxes for what it hides.
  if (element.localName === 'details' && !element.hasAttribute('open'))
    return element.querySelectorAll(':scope > summary');
  return element.childNodes;
}

export function parentOf(node: Node): Element | null {
  return (node as Element).assignedSlot ?? node.parentElement ?? (node.parentNode as ShadowRoot | null)?.host ?? null;
}

/** The element and all that contain it, innermost first. */
export function lineageOf(element: Element | null): Element[] {
  const lineage = [];
  for (let next = element; next; next = parentOf(next)) lineage.push(next);
  return lineage;
}

export function elementAt(x: number, y: number): Element | null {
  let element = document.elementFromPoint(x, y);
  for (let inner; element && (inner = shadowRootOf(element)?.elementFromPoint(x, y)) && inner !== element;) {
    element = inner;
  }
  return element;
}
