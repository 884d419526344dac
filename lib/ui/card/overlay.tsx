/** The card and the notice that float over a page or a PDF. */
import { render } from 'preact';
import { locale } from '../../i18n/messages';
import type { Box, OverlayRequest } from '../../platform/messages/frames';
import type { Sighting } from '../../platform/messages/words';
import { keepFocus } from '../kit/keep-focus';
import { loopFocus, takeFocus } from './card-focus';
import { createHost, raise } from './host';
import type { ShownNotice } from './notice';
import { noticesIn } from './notices';
import { place } from './place';
import { WordCard } from './word-card';

/** Time for the pointer to cross from the word to its card. */
const LEAVE_MS = 250;
/** A card that is not pinned closes when the pointer strays this far from it. */
const STRAY_PX = 120;

interface OpenCard {
  word: Sighting;
  anchor: Box;
  pinned: boolean;
  /** A card that the user asked for takes the keyboard, so that a screen reader reads it and Tab reaches its buttons. */
  wantsFocus: boolean;
  strayed?: boolean;
  giveFocusBack?(): void;
  stopKeepingFocus(): void;
  onClose(): void;
}

function popoverIn(root: ShadowRoot, className: string, role: string): HTMLElement {
  return root.appendChild(
    Object.assign(document.createElement('div'), {
      className,
      role,
      popover: 'manual',
      lang: locale(),
      translate: false,
    }),
  );
}

/** A request for a card resolves when that card closes. */
export function createOverlay(signal: AbortSignal): (request: OverlayRequest) => Promise<void> {
  const root = createHost();
  const card = popoverIn(root, 'card', 'dialog');
  const notice = popoverIn(root, 'notice', 'status');
  const showNotice = noticesIn(root, notice);
  const resizes = new ResizeObserver(async () => {
    const placed = open;
    if (!placed || !card.hasChildNodes()) return;
    await place(card, placed.anchor);
    if (placed !== open || !placed.wantsFocus) return;
    placed.wantsFocus = false;
    placed.giveFocusBack = takeFocus(card, placed.anchor);
  });
  let open: OpenCard | undefined;
  let leaveTimer: ReturnType<typeof setTimeout> | undefined;

  function closeCard(): void {
    clearTimeout(leaveTimer);
    if (root.activeElement) open?.giveFocusBack?.();
    open?.stopKeepingFocus();
    render(null, card);
    resizes.disconnect();
    if (card.isConnected) card.togglePopover(false);
    open?.onClose();
    open = undefined;
  }

  function leaveCard(): void {
    clearTimeout(leaveTimer);
    leaveTimer = setTimeout(() => open?.pinned || card.matches(':hover') || closeCard(), LEAVE_MS);
  }

  function showCard({ word, anchor, pinned }: Extract<OverlayRequest, { kind: 'card' }>): Promise<void> {
    // The pointer has come to rest on the word that it clicked.
    if (open && !pinned && JSON.stringify([word, anchor]) === JSON.stringify([open.word, open.anchor])) {
      const shown = open;
      clearTimeout(leaveTimer);
      shown.onClose();
      return new Promise((onClose) => (shown.onClose = onClose));
    }
    closeCard();
    card.ariaLabel = word.lemma;
    // Until it has been placed, it could lie under the pointer and take a click.
    Object.assign(card.style, { maxHeight: '', visibility: 'hidden' });
    raise(root, card, { x: anchor.x + anchor.width / 2, y: anchor.y + anchor.height / 2 });
    const onDone = (outcome: ShownNotice): void => {
      closeCard();
      showNotice(outcome);
    };
    render(<WordCard word={word} onDone={onDone} />, card);
    resizes.observe(card);
    // Shortcuts go to the frame that has the keyboard, so a frame keeps it.
    const wantsFocus = pinned && !document.activeElement?.matches('iframe, frame, embed, object');
    return new Promise(
      (onClose) => (open = { word, anchor, pinned, wantsFocus, stopKeepingFocus: keepFocus(card), onClose }),
    );
  }

  function leaveIfStrayed({ isTrusted, x, y }: PointerEvent): void {
    if (!isTrusted || !open || open.pinned || card.style.visibility) return;
    const { left, right, top, bottom } = card.getBoundingClientRect();
    const strayed = Math.max(left - x, x - right, top - y, y - bottom) > STRAY_PX;
    if (strayed && !open.strayed) leaveCard();
    open.strayed = strayed;
  }

  card.tabIndex = -1;
  loopFocus(card, notice);
  addEventListener('pointermove', leaveIfStrayed, { capture: true, passive: true, signal });
  card.addEventListener('pointerleave', leaveCard);
  // Someone who has started to use the card should not lose it to a slip of the pointer.
  card.addEventListener('pointerdown', () => open && (open.pinned = true));
  signal.addEventListener('abort', () => root.host.remove());

  return async (request) => {
    if (request.kind === 'card') return showCard(request);
    if (request.kind === 'notice') return showNotice(request.notice);
    return { 'leave-card': leaveCard, 'close-card': closeCard, 'close-notice': showNotice }[request.kind]();
  };
}
