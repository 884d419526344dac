/** When a click belongs to the page, and so must not toggle a word. */
import { elementAt, lineageOf } from '../../sources/dom/flat-tree';

const ROLES = 'button link tab menuitem menuitemcheckbox menuitemradio option checkbox radio switch treeitem combobox';
const CONTROLS = `a[href], button, label, summary, select, option, [onclick]:not(html, body), [draggable=true], ${ROLES.replace(/\w+/g, '[role=$&],').slice(0, -1)}`;
/** The browser closes these itself, and changes no markup. */
const OPEN_MENUS = '[popover]:popover-open:not([popover=manual])';
const OPEN_STATE = /open|show|active|visible|expanded/i;
const CLOSED_STATE = /clos(ed|ing)|collapsed|hid(e|den|ing)|leav(e|ing)/i;

export function isOnControl({ clientX, clientY }: MouseEvent): boolean {
  const element = elementAt(clientX, clientY);
  if (!element) return true;
  if (!/^(auto|text|default)$/.test(getComputedStyle(element).cursor)) return true;
  return lineageOf(element).some((ancestor) => ancestor.matches(CONTROLS));
}

export function hasSelection(): boolean {
  // `isCollapsed` is true for any selection inside a shadow root.
  return getSelection()?.type === 'Range';
}

function hides({ type, target, removedNodes, attributeName, oldValue }: MutationRecord): boolean {
  if (type === 'childList')
    return [...removedNodes].some((node) => node instanceof HTMLElement && /\S/.test(node.textContent));
  const element = target as Element;
  const value = element.getAttribute(attributeName!);
  if (value === oldValue) return false;
  if (attributeName === 'open') return value === null;
  if (attributeName === 'aria-expanded') return value !== 'true';
  const [was, is] = attributeName === 'class' ? [oldValue, value].map((names) => names?.split(/\s+/) ?? []) : [[], []];
  const closes =
    was!.some((name) => OPEN_STATE.test(name) && !is!.includes(name)) ||
    is!.some((name) => CLOSED_STATE.test(name) && !was!.includes(name));
  // The inline style gives where a fade is going, and not how far it has got.
  const fades = attributeName === 'style' && (element as HTMLElement).style.opacity === '0';
  return closes || fades || !element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
}

/** Watches one press, from pointerdown to click, for signs that it closes a menu of the page's. */
export class MenuWatch {
  closedMenu: boolean;
  private event: Event;
  // Changes made while one of the press's events is being dispatched are the page's response to it.
  private readonly observer = new MutationObserver((records) => {
    this.closedMenu ||= this.event.eventPhase !== Event.NONE && records.some(hides);
  });

  constructor(press: PointerEvent) {
    this.event = press;
    const path = press.composedPath();
    this.closedMenu = [...document.querySelectorAll(OPEN_MENUS)].some(
      (menu) => !path.includes(menu) && menu.checkVisibility(),
    );
    this.observer.observe(document, {
      subtree: true,
      childList: true,
      attributeFilter: ['class', 'style', 'hidden', 'open', 'aria-expanded'],
      attributeOldValue: true,
    });
  }

  follow(event: Event): void {
    this.event = event;
  }

  stop(): void {
    this.observer.disconnect();
  }
}
