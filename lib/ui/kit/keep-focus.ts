/** When what holds the focus is removed from `root`, gives it to what stood next to that, not to the whole page. */
export function keepFocus(root: HTMLElement): () => void {
  let held: Node | undefined;
  const note = ({ target }: FocusEvent): unknown => (held = target as Node);
  const observer = new MutationObserver((records) => {
    if (!held || held.isConnected || document.activeElement !== document.body) return;
    const gap = records.find(({ removedNodes }) => [...removedNodes].some((node) => node.contains(held!)));
    const heir = [gap?.nextSibling, gap?.previousSibling, gap?.target, root].find(
      (node): node is HTMLElement => node instanceof HTMLElement && node.checkVisibility(),
    )!;
    if (heir.tabIndex < 0) heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
  });
  root.addEventListener('focusin', note);
  observer.observe(root, { childList: true, subtree: true });
  return () => (observer.disconnect(), root.removeEventListener('focusin', note));
}
