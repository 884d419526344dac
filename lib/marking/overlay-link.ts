import type { Box, Notice, OverlayRequest } from '../platform/messages/frames';
import type { Sighting } from '../platform/messages/words';
import { lineageOf, parentOf } from '../sources/dom/flat-tree';
import { hideTyping, isEscape, isOnOverlay, overlayKeys } from './overlay-input';
import { contains } from './ranges';

/** Shows the card and notices. A request for a card resolves when that card closes. */
export type Overlay = (request: OverlayRequest) => Promise<unknown>;

/** A frame's handle on the overlay, which may be in another frame. It closes the card when the user moves on. */
export class OverlayLink {
  /** The node that the open card belongs to. */
  private card: { node: Node; pinned: boolean; anchor: DOMRect; unasked?: boolean } | undefined;
  private closing: Promise<void> | undefined;
  private closedBy: Event | undefined;

  constructor(
    private readonly overlay: Overlay,
    signal: AbortSignal,
  ) {
    const closeWhen = <Type extends keyof WindowEventMap>(
      type: Type,
      test: (event: WindowEventMap[Type]) => boolean,
    ): void => {
      const listener = (event: WindowEventMap[Type]): void => {
        if (!this.card || !test(event)) return;
        const { pinned, anchor, unasked } = this.card;
        const onHoveredWord = !pinned && event instanceof MouseEvent && contains(anchor, event.clientX, event.clientY);
        if (!onHoveredWord && !unasked) this.closedBy = event;
        this.closeCard();
      };
      addEventListener(type, listener, { capture: true, passive: true, signal });
    };
    closeWhen('pointerdown', (event) => !isOnOverlay(event));
    closeWhen('keydown', isEscape);
    overlayKeys.addEventListener('escape', () => this.closeCard(), { signal });
    closeWhen(
      'scroll',
      ({ target }) => target === document || lineageOf(parentOf(this.card!.node)).includes(target as Element),
    );
    closeWhen('resize', () => true);
    // A card that is in use gives way to no other word under the pointer.
    const pin = (event: Event): unknown => this.card && isOnOverlay(event) && (this.card.pinned = true);
    addEventListener('pointerdown', pin, { capture: true, passive: true, signal });
    // In a page, `document.open()` may have erased the listeners that the content script began with.
    hideTyping(signal);
    signal.addEventListener('abort', () => this.closeCard());
  }

  get hasPinnedCard(): boolean {
    return this.card?.pinned ?? false;
  }

  async whenCardCloses(): Promise<void> {
    await this.closing;
  }

  /** Whether a press was spent on closing the card. One on the word under the resting pointer is not. */
  wasClosedBy(event: Event): boolean {
    return this.closedBy === event;
  }

  /** Resolves when the card closes. */
  async showCard(word: Sighting, { x, y, width, height }: Box, node: Node, pinned: boolean): Promise<void> {
    const card = (this.card = { node, pinned, anchor: new DOMRect(x, y, width, height) });
    await (this.closing = this.request({ kind: 'card', word, anchor: { x, y, width, height }, pinned }));
    if (this.card === card) this.card = undefined;
  }

  /** Shows the card of a word that was just clicked. The user did not ask for it, so the press that closes it counts. */
  offerCard(word: Sighting, box: Box, node: Node): void {
    void this.showCard(word, box, node, false);
    this.card!.unasked = true;
  }

  closeCard(): void {
    if (this.card) void this.request({ kind: 'close-card' });
    this.card = undefined;
  }

  notify(notice: Notice): void {
    void this.request({ kind: 'notice', notice });
  }

  async request(request: OverlayRequest): Promise<void> {
    await this.overlay(request).catch(() => undefined);
  }
}
