/**
 * Reads the passages that a person can see on or near the screen. It descends only into boxes that reach that area,
 * so its cost follows the size of the screen and not of the page.
 */
import type { Passage } from '../passage';
import { childrenOf, elementAt, lineageOf, shadowRootOf } from './flat-tree';
import { type Area, indicesNear, intersect, overlapsLegibly, partOf, widen } from './geometry';
import { PassageBuilder, PIECE_LENGTH, pieceStart } from './passage-builder';
import { isFrame, markupRole, standsApart } from './roles';
import { type Scope, scopeOf } from './scope';
import { canvasColour, isBigEnough, isLegible, opacityOf } from './visibility';

/** The parts of a frame, in its own coordinates, that are near the screen and on it. */
export interface FrameArea {
  near: Area;
  seen: Area;
}

export interface ScanOptions {
  /** How much of this document's viewport counts. */
  frame: FrameArea;
  /** Fixed elements that the last scan read. They stay on the screen when their ancestors leave it. */
  fixed: Element[];
  /** How far beyond the screen to read, in screens. */
  margin: number;
  /** Innermost blocks that an earlier scan read whole, and that have not changed since. */
  unchanged: Map<Element, Passage[]>;
  /** Points at which to look for fixed content, such as a dialog, whose ancestors are far from the screen. */
  probes: [x: number, y: number][];
  /** Asked between elements. When true, the scan yields. */
  shouldPause(): boolean;
}

type Steps = Generator<void, void>;

const MAX_DEPTH = 400;
const MIN_FRAME_PX = 10;

export class ScreenScan {
  /** The next scan's `unchanged`. */
  readonly wholeBlocks = new Map<Element, Passage[]>();
  readonly shadowRoots: ShadowRoot[] = [];
  readonly fixed: Element[] = [];
  readonly frames = new Map<Element, FrameArea>();
  private readonly builder = new PassageBuilder();
  private readonly entered = new Set<Element>();
  private readonly range = new Range();
  private readonly viewport: Area;
  /** Counts blocks and withheld text. A block that leaves it as it was is innermost and whole. */
  private interruptions = 0;

  constructor(private readonly options: ScanOptions) {
    this.viewport = intersect({ top: 0, left: 0, right: innerWidth, bottom: innerHeight }, options.frame.near);
  }

  get passages(): Passage[] {
    return this.builder.passages;
  }

  *run(): Steps {
    const root = document.documentElement;
    const area = widen(
      this.viewport,
      root.scrollHeight > innerHeight || root.scrollWidth > innerWidth ? this.options.margin : 0,
      root.scrollWidth > innerWidth,
    );
    const scope: Scope = {
      viewport: this.viewport,
      margin: this.options.margin,
      area,
      positionedArea: area,
      opacity: 1,
      backdrop: canvasColour(),
      depth: 0,
    };
    yield* this.readElement(root, scope);
    for (const element of this.options.fixed) yield* this.readMissed(element, scope);
    for (const [x, y] of this.options.probes) {
      if (this.options.shouldPause()) yield;
      const isMissed = (one: Element): boolean =>
        !this.entered.has(one) && /fixed|absolute/.test(getComputedStyle(one).position);
      yield* this.readMissed(lineageOf(elementAt(x, y)).findLast(isMissed), scope);
    }
    this.builder.end();
    // A live range would slow the page's own changes to these nodes.
    this.range.selectNodeContents(new Text());
  }

  /** Reads an element that the descent did not reach, unless an ancestor rules it out. */
  private *readMissed(element: Element | undefined, scope: Scope): Steps {
    if (!element || this.entered.has(element) || !element.checkVisibility()) return;
    const ancestors = lineageOf(element).slice(1);
    const opacity = ancestors.reduce((inner, one) => opacityOf(getComputedStyle(one), inner), 1);
    if (!ancestors.some(markupRole)) yield* this.readElement(element, { ...scope, opacity, backdrop: '' });
  }

  private noteFrame(frame: Element, outer: Scope): void {
    this.interruptions++;
    const style = getComputedStyle(frame);
    const scope = style.visibility === 'visible' && scopeOf(frame, style, false, outer);
    const box = frame.getBoundingClientRect();
    if (!scope || Math.min(box.width, box.height) < MIN_FRAME_PX || !overlapsLegibly(box, scope.area)) return;
    this.entered.add(frame);
    const screen = intersect(this.viewport, this.options.frame.seen);
    this.frames.set(frame, { near: partOf(box, scope.area), seen: partOf(box, intersect(scope.area, screen)) });
  }

  private *readElement(element: Element, outer: Scope): Steps {
    const { builder } = this;
    const role = markupRole(element);
    if (role === 'break') builder.end();
    if (role === 'gap') builder.gap();
    if (isFrame(element)) this.noteFrame(element, outer);
    if (role || outer.depth > MAX_DEPTH) return;
    if (this.options.shouldPause()) yield;

    const style = getComputedStyle(element);
    const { display } = style;
    if (display === 'none') return void this.interruptions++;
    const flows = display === 'inline' || display === 'contents' || display.startsWith('ruby');
    const isBlock = !flows && !display.startsWith('inline') && !isDropCap(element, style);
    const separate = (): void => {
      if (isBlock) builder.end();
      else if (standsApart(element) || (!flows && (element.firstElementChild || element.textContent.length > 1)))
        builder.gap();
    };

    separate();
    const scope = scopeOf(element, style, flows, outer);
    if (!scope) {
      builder.gap();
      return void this.interruptions++;
    }
    this.entered.add(element);
    if (style.position === 'fixed') this.fixed.push(element);
    const known = isBlock && isLegible(style, scope.backdrop) && this.options.unchanged.get(element);
    const [firstPassage, interruptions] = [builder.passages.length, this.interruptions];
    if (known) builder.passages.push(...known);
    else yield* this.readChildren(element, style, scope);
    separate();
    if (!isBlock) return;
    if (this.interruptions++ === interruptions) this.wholeBlocks.set(element, builder.passages.slice(firstPassage));
  }

  private *readChildren(element: Element, style: CSSStyleDeclaration, scope: Scope): Steps {
    const shadowRoot = shadowRootOf(element);
    if (shadowRoot) {
      this.shadowRoots.push(shadowRoot);
      this.interruptions++;
    }
    const children = childrenOf(element, shadowRoot);
    let look: { legible: boolean; keepsLines: boolean } | undefined;
    let next = 0;
    for (const index of indicesNear(children.length, (at) => this.boxOf(children[at]), scope.area)) {
      if (index !== next) this.interrupt();
      next = index + 1;
      // The page may have changed while the scan was paused.
      const child = children[index];
      if (child?.nodeType === Node.ELEMENT_NODE) yield* this.readElement(child as Element, scope);
      if (child?.nodeType !== Node.TEXT_NODE) continue;
      const { data } = child as Text;
      if (!/\S/.test(data)) {
        if (data) this.builder.gap();
        continue;
      }
      look ??= { legible: isLegible(style, scope.backdrop), keepsLines: style.whiteSpaceCollapse !== 'collapse' };
      if (look.legible) this.readText(child as Text, data, scope.area, look.keepsLines);
      else this.withhold();
    }
  }

  private readText(node: Text, data: string, area: Area, keepsLines: boolean): void {
    const pieces = Math.ceil(data.length / PIECE_LENGTH);
    const boxAt = (piece: number): Area | undefined =>
      this.textBox(node, pieceStart(data, piece), pieceStart(data, piece + 1));
    for (const piece of indicesNear(pieces, boxAt, area)) {
      if (piece > 0) this.interrupt();
      const box = boxAt(piece);
      if (box && isBigEnough(box, pieces > 1 ? '' : data) && overlapsLegibly(box, area)) {
        const start = pieceStart(data, piece);
        this.builder.add(node, data.slice(start, pieceStart(data, piece + 1)), start, keepsLines);
      } else {
        this.withhold();
      }
    }
  }

  private boxOf(node: Node | undefined): Area | undefined {
    if (node?.nodeType !== Node.ELEMENT_NODE) return undefined;
    const box = (node as Element).getBoundingClientRect();
    return box.height > 0 ? box : undefined;
  }

  private textBox(node: Text, start: number, end: number): Area | undefined {
    this.range.setStart(node, start);
    this.range.setEnd(node, end);
    const box = this.range.getBoundingClientRect();
    return box.height > 0 ? box : undefined;
  }

  private withhold(): void {
    this.builder.gap();
    this.interruptions++;
  }

  private interrupt(): void {
    this.builder.end();
    this.interruptions++;
  }
}

/** A floated first letter is a block to the browser and the start of a word to a person. */
function isDropCap(element: Element, style: CSSStyleDeclaration): boolean {
  return !element.firstElementChild && style.cssFloat !== 'none' && /^\p{P}?\p{L}$/u.test(element.textContent);
}
