import { lineageOf, parentOf } from '../../sources/dom/flat-tree';
import { ScreenScan } from '../../sources/dom/screen-scan';
import type { Passage } from '../../sources/passage';
import { afterLayout, nextTask } from '../moments';
import { frameAreas, shareAreas } from './frame-areas';
import { Pacer, type Reason } from './pacer';

/** Screens to read beyond the visible one, so that marks are there before the text scrolls in. */
const MARGIN = 1.25;
const SLICE_MS = 3;
/** Past this many changed nodes, reading everything again is quicker than working out what still holds. */
const MAX_TRACKED_CHANGES = 200;
const OBSERVED = { subtree: true, childList: true, characterData: true, attributes: true };

function isSame(a: Passage, b: Passage): boolean {
  return (
    a.text === b.text &&
    a.runs.length === b.runs.length &&
    a.runs.every(({ node, nodeOffset }, at) => node === b.runs[at]!.node && nodeOffset === b.runs[at]!.nodeOffset)
  );
}

/** Offsets into a node whose text has changed point at the wrong letters. The rest of its passage still holds. */
function without(rewritten: Set<Node>, passages: Passage[]): Passage[] {
  return passages.map((passage) => {
    const runs = passage.runs.filter(({ node }) => !rewritten.has(node));
    return runs.length === passage.runs.length ? passage : { ...passage, runs };
  });
}

/** Follows a live page, and shows the passages near the screen whenever they change. */
export class PageWatch {
  private readonly pacer: Pacer;
  private readonly observer = new MutationObserver((records) => this.onMutations(records));
  private readonly watchedRoots = new WeakSet<Node>();
  private passages: Passage[] = [];
  private wholeBlocks = new Map<Element, Passage[]>();
  /** Since the last scan began. */
  private readonly changed = new Set<Node>();
  private readonly rewritten = new Set<Node>();
  private fixed: Element[] = [];
  private hasScanned = false;
  private pointer: [number, number] | undefined;

  constructor(
    private readonly show: (passages: Passage[]) => void,
    isIdle: () => boolean,
    private readonly signal: AbortSignal,
  ) {
    this.pacer = new Pacer(
      () => this.scan(),
      () => this.hasScanned && frameAreas.children.size === 0 && isIdle(),
      signal,
    );
    signal.addEventListener('abort', () => this.observer.disconnect());
    const options = { capture: true, passive: true, signal };
    addEventListener('resize', () => ((this.wholeBlocks = new Map()), this.request('movement')), options);
    for (const type of ['click', 'keyup'] as const) addEventListener(type, () => this.pacer.wake(), options);
    // Menus that open on hover change no markup.
    addEventListener(
      'pointerover',
      ({ clientX, clientY }) => {
        this.pointer = [clientX, clientY];
        this.request('style');
      },
      options,
    );
    // Pictures and style sheets move text as they arrive.
    document.addEventListener('load', () => this.request('style'), options);
    document.addEventListener('DOMContentLoaded', () => this.request('movement'), options);
    this.request('movement');
  }

  request(reason: Reason): void {
    this.pacer.request(reason);
  }

  private watch(root: Document | ShadowRoot): void {
    if (this.watchedRoots.has(root)) return;
    this.watchedRoots.add(root);
    this.observer.observe(root, OBSERVED);
    const options = { capture: true, passive: true, signal: this.signal };
    root.addEventListener('scroll', () => this.request('movement'), options);
    for (const type of ['transitionend', 'animationend', 'toggle', 'change', 'slotchange']) {
      root.addEventListener(type, ({ target }) => (this.noteChange(target as Node), this.request('style')), options);
    }
  }

  private noteChange(node: Node): void {
    if (this.changed.size <= MAX_TRACKED_CHANGES) this.changed.add(node);
  }

  private onMutations(records: MutationRecord[]): void {
    const rewrittenBefore = this.rewritten.size;
    for (const { type, target } of records) {
      this.noteChange(target);
      if (type === 'characterData') this.rewritten.add(target);
      this.request(type === 'attributes' ? 'style' : 'text');
    }
    if (this.rewritten.size > rewrittenBefore) this.publish(this.passages);
  }

  private unchangedBlocks(): Map<Element, Passage[]> {
    if (this.changed.size > MAX_TRACKED_CHANGES) this.wholeBlocks.clear();
    for (const node of this.wholeBlocks.size > 0 ? this.changed : []) {
      for (const element of lineageOf(node instanceof Element ? node : parentOf(node)))
        this.wholeBlocks.delete(element);
    }
    this.changed.clear();
    this.rewritten.clear();
    return this.wholeBlocks;
  }

  private async scan(): Promise<{ cost: number; changed: boolean }> {
    // Observing the parser would cost a record for every node, so a page that is loading is polled instead.
    const loading = document.readyState === 'loading';
    if (loading) this.request(this.passages.length > 0 ? 'style' : 'text');
    else this.watch(document);
    const frame = frameAreas.own;
    if (!document.body || document.designMode === 'on' || frame.near.bottom <= frame.near.top) {
      shareAreas(new Map());
      return { cost: 0, changed: this.publish([]) };
    }

    // The visible screen alone comes first.
    const margin = this.hasScanned ? MARGIN : 0;
    const probes: [number, number][] = [[innerWidth / 2, innerHeight / 2]];
    if (margin) probes.push([innerWidth / 2, innerHeight - 40]);
    if (this.pointer) probes.push(this.pointer);
    let sliceStart = performance.now();
    let cost = 0;
    const shouldPause = (): boolean => performance.now() - sliceStart > SLICE_MS;
    const scan = new ScreenScan({
      frame,
      margin,
      probes,
      shouldPause,
      fixed: this.fixed,
      unchanged: this.unchangedBlocks(),
    });
    for (const steps = scan.run(); !steps.next().done; sliceStart = performance.now()) {
      cost += performance.now() - sliceStart;
      await (loading || this.changed.size > 0 ? afterLayout() : nextTask());
      if (this.signal.aborted) return { cost, changed: false };
    }
    cost += performance.now() - sliceStart;
    if (!loading) this.wholeBlocks = scan.wholeBlocks;
    for (const root of scan.shadowRoots) this.watch(root);

    this.fixed = scan.fixed;
    shareAreas(scan.frames);

    this.hasScanned ||= !loading || scan.passages.length > 0;
    if (this.hasScanned && margin === 0) this.request('movement');
    return { cost, changed: this.publish(scan.passages) };
  }

  /** Returns whether anything differs from what was shown before. */
  private publish(found: Passage[]): boolean {
    const earlier = Map.groupBy(this.passages, ({ runs }) => runs[0]?.node);
    const passages = without(this.rewritten, found).map(
      (passage) =>
        earlier.get(passage.runs[0]?.node)?.find((old) => old === passage || isSame(old, passage)) ?? passage,
    );
    if (passages.length === this.passages.length && passages.every((one, at) => one === this.passages[at]))
      return false;
    this.passages = passages;
    this.show(passages);
    return true;
  }
}
