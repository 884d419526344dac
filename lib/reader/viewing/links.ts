import { signal } from '@preact/signals';
import { type EventBus, LinkTarget, PDFLinkService } from '../pdfjs';
import { followWebLink } from './web-link';

/** A place in a document, as pdf.js reports it. */
export interface Place {
  pageNumber: number;
  /** The view's top left corner, in the page's own units. */
  left: number;
  top: number;
}

/** A PDF's links. pdf.js itself lets only http, https, ftp, mailto and tel addresses through. */
export class Links extends PDFLinkService {
  /** The places from which the user followed links, latest last. */
  readonly trail = signal<Place[]>([]);
  #place: Place | undefined;

  constructor(eventBus: EventBus) {
    super({ eventBus, externalLinkTarget: LinkTarget.BLANK, ignoreDestinationZoom: true });
    eventBus.on('updateviewarea', ({ location }: { location: Place }) => (this.#place = location));
  }

  override addLinkAttributes(link: HTMLAnchorElement, url: string): void {
    super.addLinkAttributes(link, url);
    if (!/^https?:$/.test(link.protocol)) return;
    link.onclick = link.onauxclick = (event) => {
      if (event.button > 1) return;
      event.preventDefault();
      void followWebLink(link.href, event.button === 0 && !event.ctrlKey && !event.metaKey);
    };
  }

  override goToDestination(destination: string | unknown[]): Promise<void> {
    if (this.#place) this.trail.value = [...this.trail.value, this.#place];
    return super.goToDestination(destination);
  }

  /** Goes where an address such as "paper.pdf#page=3" points. */
  followFragment(url: string): void {
    const fragment = URL.parse(url)?.hash.slice(1);
    if (fragment) this.setHash(fragment);
  }

  goToPlace({ pageNumber, left, top }: Place): void {
    this.goToXY(pageNumber, left, top, { allowNegativeOffset: true });
  }

  goBack(): void {
    const place = this.trail.value.at(-1);
    this.trail.value = this.trail.value.slice(0, -1);
    if (place) this.goToPlace(place);
  }
}
