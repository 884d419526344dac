import type { Surface } from '../../marking/surface';
import type { Passage, TextRun } from '../../sources/passage';
import type { PdfPassage, PdfRun, PdfText } from '../../sources/pdf/contract';
import { withoutFragment } from '../../platform/reader-url';
import { primaryLanguage } from '../../sources/language-tag';
import type { View } from '../viewing/view';

/** Where a run stands in its item's element, whose text pdf.js's search cuts into several nodes. */
function runsIn(span: HTMLElement, { itemOffset, offset, length }: PdfRun): TextRun[] {
  const runs: TextRun[] = [];
  const walker = document.createTreeWalker(span, NodeFilter.SHOW_TEXT);
  for (let node, at = 0; (node = walker.nextNode() as Text | null); at += node.length) {
    const start = Math.max(itemOffset, at);
    const end = Math.min(itemOffset + length, at + node.length);
    if (start < end)
      runs.push({ node, nodeOffset: start - at, offset: offset + start - itemOffset, length: end - start });
  }
  return runs;
}

function isSame(a: PdfPassage, b: PdfPassage): boolean {
  return a.text === b.text && a.runs[0]?.item === b.runs[0]?.item;
}

/** The pages on and next to the screen, as something to mark. */
export class PdfSurface implements Surface {
  /** Fires `change` when the passages near the screen, or their text nodes, have changed. */
  readonly events = new EventTarget();
  /** The passages of each page near the screen. Empty until they have been read. */
  #near = new Map<number, PdfPassage[]>();
  readonly #placed = new WeakMap<PdfPassage, Passage>();
  #visible: number[] = [];
  #announcing = false;

  constructor(
    private readonly view: View,
    private readonly text: PdfText,
  ) {
    view.on('updateviewarea', () => {
      // Only here, where the viewer has just measured the pages. After a new text layer it would force a layout.
      this.#visible = [...(view.viewer._getVisiblePages() as { ids: Set<number> }).ids].sort((a, b) => a - b);
      this.#follow();
    });
    view.on('textlayerrendered', () => {
      this.#follow();
      this.#announce();
    });
    view.on('updatetextlayermatches', () => this.#announce());
  }

  watch(show: (passages: Passage[]) => void, signal: AbortSignal): void {
    // A page that is not yet drawn has its passages too, so that they are judged while it is being drawn.
    const update = (): void => show([...this.#near.values()].flat().map((passage) => this.place(passage)));
    this.events.addEventListener('change', update, { signal });
    update();
  }

  advance(direction: 1 | -1): boolean {
    const { container } = this.view.viewer;
    const before = container.scrollTop;
    container.scrollBy({ top: direction * container.clientHeight * 0.9, behavior: 'instant' });
    return container.scrollTop !== before;
  }

  source(): { url: string; title: string } {
    const url = withoutFragment(this.view.source.url);
    return { url: /^(https?|file):/.test(url) ? `${url}#page=${this.view.page.value}` : '', title: document.title };
  }

  declaredLanguage(): string | undefined {
    return primaryLanguage((this.view.viewer.viewer as HTMLElement).lang);
  }

  /** A passage with the text nodes that now show it. It is the same object for as long as they are the same. */
  place(passage: PdfPassage): Passage {
    const runs = passage.runs.flatMap((run) => {
      const span = this.view.textLayers.spansOf(run.page)?.[run.item];
      return span ? runsIn(span, run) : [];
    });
    const before = this.#placed.get(passage);
    if (before?.runs.length === runs.length && runs.every(({ node }, index) => node === before.runs[index]!.node)) {
      return before;
    }
    const placed = { text: passage.text, runs };
    this.#placed.set(passage, placed);
    return placed;
  }

  #follow(): void {
    const { textLayers } = this.view;
    const visible = this.#visible;
    if (visible.length === 0) return;
    const [first, last] = [visible[0]!, visible.at(-1)!];
    // The page before may own a word that ends on this one. Neither neighbour holds up what is on the screen.
    const drawn = textLayers.spansOf(first) !== undefined;
    const wanted = [...(drawn && first > 1 ? [first - 1] : []), ...visible];
    if (textLayers.spansOf(last + 1)) wanted.push(last + 1);
    if (wanted.join() === [...this.#near.keys()].join()) return;

    const before = this.#near;
    this.#near = new Map(wanted.map((page) => [page, before.get(page) ?? []]));
    for (const page of wanted) if (!before.has(page)) void this.#read(page);
    this.#announce();
  }

  async #read(page: number): Promise<void> {
    const { pace } = this.view;
    if (pace.starting) {
      // The first marks do not wait for the text of other pages.
      await this.view.firstText;
      await pace.lingered();
      if (page === this.view.page.peek()) await this.#take(page, this.text.draftOf(page));
      await pace.firstPageShown;
    }
    // Dragging the scroll bar passes hundreds of pages, which must not queue up for the worker.
    await pace.lingered();
    if (this.#near.has(page)) await this.#take(page, this.text.passagesOf(page));
  }

  async #take(page: number, reading: Promise<PdfPassage[]>): Promise<void> {
    // A damaged page has no marks.
    const passages = await reading.catch(() => []);
    const drafted = this.#near.get(page);
    if (!drafted) return;
    this.#near.set(
      page,
      passages.map((passage) => drafted.find((draft) => isSame(draft, passage)) ?? passage),
    );
    this.#announce();
  }

  /** After pdf.js's own listeners have rewritten the nodes, and before the next frame shows them. */
  #announce(): void {
    if (this.#announcing) return;
    this.#announcing = true;
    queueMicrotask(() => {
      this.#announcing = false;
      this.events.dispatchEvent(new Event('change'));
    });
  }
}
