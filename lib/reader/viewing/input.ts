import { TouchManager } from '../pdfjs';
import type { Reading } from '../reading';
import { download } from './saving';
import type { View } from './view';

/** While a gesture lasts the old picture is stretched, and pages are drawn again only this long after it. */
const REDRAW_DELAY_MS = 300;

export function rotate({ viewer }: View, direction: 1 | -1): void {
  viewer.pagesRotation += 90 * direction;
}

/** The keys of the browser's own viewer. Scrolling keys need no code, because the pages' container has the focus. */
export function listenToKeys({ view, search, printing, attempt }: Reading): void {
  const { viewer } = view;
  const withControl: Record<string, () => unknown> = {
    f: () => search.show(),
    g: () => search.step(1),
    G: () => search.step(-1),
    p: () => attempt(printing.start()),
    s: () => attempt(download(view)),
    '+': () => viewer.increaseScale(),
    '=': () => viewer.increaseScale(),
    '-': () => viewer.decreaseScale(),
    '0': () => (viewer.currentScaleValue = 'auto'),
    '\\': () => (viewer.currentScaleValue = view.zoom.value.preset === 'page-fit' ? 'page-width' : 'page-fit'),
    ']': () => rotate(view, 1),
    '[': () => rotate(view, -1),
  };

  function actionFor(event: KeyboardEvent): (() => unknown) | undefined {
    const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
    if (ctrlKey || metaKey) return altKey ? undefined : withControl[key];
    if (key === 'F3') return () => search.step(shiftKey ? -1 : 1);
    if (key === 'Escape' && search.open.value) return () => search.hide();
    if ((event.target as Element).matches('input, textarea, select') || shiftKey) return undefined;
    if (altKey) return key === 'ArrowLeft' && view.links.trail.value.length > 0 ? () => view.links.goBack() : undefined;
    if (viewer.isHorizontalScrollbarEnabled) return undefined;
    return { ArrowLeft: () => viewer.previousPage(), ArrowRight: () => viewer.nextPage() }[key];
  }

  addEventListener(
    'keydown',
    (event) => {
      const action = event.defaultPrevented || event.isComposing ? undefined : actionFor(event);
      if (!action) return;
      event.preventDefault();
      action();
    },
    { signal: view.closed },
  );
}

/** Ctrl with the wheel, which is also how a touchpad reports a pinch, and two fingers on a screen. */
export function listenToZoomGestures({ viewer, closed }: View): void {
  // pdf.js rounds the scale to hundredths, which would swallow a slow pinch's small steps.
  let pending = 1;
  function zoom(factor: number, origin: number[]): void {
    pending *= factor;
    if (Math.abs(pending - 1) * viewer.currentScale < 0.01) return;
    viewer.updateScale({ scaleFactor: pending, origin, drawingDelay: REDRAW_DELAY_MS });
    pending = 1;
  }
  viewer.container.addEventListener(
    'wheel',
    (event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      zoom(Math.exp(-Math.max(-12, Math.min(12, event.deltaY)) / 100), [event.clientX, event.clientY]);
    },
    { passive: false, signal: closed },
  );
  new TouchManager({
    container: viewer.container,
    onPinching: (origin: number[], before: number, now: number) => zoom(now / before, origin),
    signal: closed,
  } as never);
}
