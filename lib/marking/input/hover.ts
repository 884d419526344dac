import { send } from '../../platform/send';
import { isOnOverlay } from '../overlay-input';
import type { OverlayLink } from '../overlay-link';
import { contains } from '../ranges';
import type { Word } from '../word';

export interface HoverTargets {
  overlay: OverlayLink;
  wordAt(x: number, y: number): Word | undefined;
  /** Resolves when the card closes. */
  showCard(word: Word, rect: DOMRect): Promise<void>;
}

const REST_MS = 300;
/** The background is told this early in a rest, so that it is awake and ready when the card opens. */
const PREPARE_MS = 100;

/** Opens a marked word's card when the pointer rests on it. Returns a function that gives that word. */
export function watchHover(targets: HoverTargets, signal: AbortSignal): () => Word | undefined {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let hovered: { word: Word; rect: DOMRect } | undefined;

  async function rest(x: number, y: number): Promise<void> {
    const word = targets.overlay.hasPinnedCard ? undefined : targets.wordAt(x, y);
    const rect = word?.rects().find((line) => contains(line, x, y));
    if (!word || !rect || word.mark === 'none') return;
    const opened = (hovered = { word, rect });
    await targets.showCard(word, rect);
    if (hovered === opened) hovered = undefined;
  }

  function prepare(x: number, y: number): void {
    timer = setTimeout(rest, REST_MS - PREPARE_MS, x, y);
    const { mark = 'none', language = '', lemma = '' } = targets.wordAt(x, y) ?? {};
    if (mark !== 'none') send('word.prepare', { language, lemma }).catch(() => undefined);
  }

  function leave(): void {
    clearTimeout(timer);
    if (hovered) void targets.overlay.request({ kind: 'leave-card' });
    hovered = undefined;
  }

  const options = { capture: true, passive: true, signal };
  addEventListener(
    'pointermove',
    (event) => {
      const { clientX: x, clientY: y } = event;
      if (!event.isTrusted || event.pointerType === 'touch' || (hovered && contains(hovered.rect, x, y))) return;
      leave();
      if (event.buttons === 0 && !isOnOverlay(event)) timer = setTimeout(prepare, PREPARE_MS, x, y);
    },
    options,
  );
  addEventListener('pointerout', ({ relatedTarget }) => relatedTarget ?? leave(), options);
  addEventListener('pointerdown', () => clearTimeout(timer), options);
  signal.addEventListener('abort', () => clearTimeout(timer));
  return () => hovered?.word;
}
