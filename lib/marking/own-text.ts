import { createOverlay } from '../ui/card/overlay';
import './highlights.css';
import { keepMarked } from './keep-marked';
import { OverlayLink } from './overlay-link';
import type { Surface } from './surface';

/** Marks one paragraph on a page of our own, where the content script does not run. */
export function markOwnText(node: Text, language: string, signal: AbortSignal): void {
  const surface: Surface = {
    watch: (show) => show([{ text: node.data, runs: [{ node, nodeOffset: 0, offset: 0, length: node.length }] }]),
    advance: () => false,
    source: () => ({ url: '', title: document.title }),
    declaredLanguage: () => language,
  };
  keepMarked(surface, new OverlayLink(createOverlay(signal), signal), signal);
}
