/** As a `ref`, gives the keyboard to an element when it appears. `autofocus` works only once for each page. */
export function focusOnArrival(element: HTMLElement | null): void {
  element?.focus();
}
