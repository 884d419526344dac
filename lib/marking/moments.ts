/** The moments at which work costs a page least. */

export function nextFrame(): Promise<unknown> {
  return new Promise(requestAnimationFrame);
}

export function nextTask(): Promise<void> {
  return scheduler.postTask(() => {}, { priority: 'user-blocking' });
}

/**
 * Resolves within the next frame, just after the browser's own layout. Measuring at any other moment may force a
 * layout, which on a long page that is still loading takes a good part of a second.
 */
export async function afterLayout(): Promise<void> {
  // Observing from within an observer's callback would raise an error on the page, hence the frame first.
  await nextFrame();
  await new Promise<void>((laidOut) => {
    const observer = new ResizeObserver(() => {
      observer.disconnect();
      laidOut();
    });
    observer.observe(document.documentElement);
  });
}
