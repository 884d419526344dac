import type { Mark } from '../learner/status';
import type { JudgedPassage, JudgedWord, Sighting } from '../platform/messages/words';
import { elementAt } from '../sources/dom/flat-tree';
import type { Passage } from '../sources/passage';
import { contains, offsetOf, rangesOf, rectsOf } from './ranges';
import type { Surface } from './surface';

/** A sentence is cut this far from its word, on each side. */
const CONTEXT_LENGTH = 300;

/** One word on the screen. */
export class Word {
  constructor(
    readonly passage: Passage,
    readonly language: string,
    private readonly judged: JudgedWord,
  ) {}

  get start(): number {
    return this.judged[0];
  }

  get lemma(): string {
    return this.judged[2];
  }

  get mark(): Mark {
    return this.judged[4];
  }

  ranges(): StaticRange[] {
    return rangesOf(this.passage, this.start, this.judged[1]);
  }

  rects(): DOMRect[] {
    return rectsOf(this.ranges());
  }

  sighting(surface: Surface): Sighting {
    const [wordStart, wordEnd, lemma, pos] = this.judged;
    const from = Math.max(0, wordStart - CONTEXT_LENGTH);
    // Line breaks in a passage do not end a sentence, though the segmenter would take them to.
    const around = this.passage.text.slice(from, wordEnd + CONTEXT_LENGTH);
    const segments = new Intl.Segmenter(this.language, { granularity: 'sentence' }).segment(around.replace(/\s/g, ' '));
    const first = segments.containing(wordStart - from)!;
    const last = segments.containing(wordEnd - from - 1)!;
    const tidy = (start: number, end: number): string =>
      around.slice(start, end).replace(/-\n/g, '\u00ad').replace(/\s+/g, ' ');
    const before = tidy(first.index, wordStart - from).trimStart();
    const word = tidy(wordStart - from, wordEnd - from);
    const sentence = before + word + tidy(wordEnd - from, last.index + last.segment.length).trimEnd();
    const { url, title } = surface.source();
    const source = { url: url.slice(0, 8192), title: title.slice(0, 1000) };
    return {
      language: this.language,
      lemma,
      pos,
      sentence,
      start: before.length,
      end: before.length + word.length,
      source,
    };
  }
}

type Shown = Map<Passage, JudgedPassage>;

export function markedWords(shown: Shown): Word[] {
  return [...shown].flatMap(([passage, { language, words }]) =>
    words.filter((word) => word[4] !== 'none').map((word) => new Word(passage, language, word)),
  );
}

/** The word that is drawn at a point of the viewport, marked or not. */
export function wordAt(shown: Shown, x: number, y: number): Word | undefined {
  const roots = new Set([...shown.keys()].flatMap(({ runs }) => runs.map(({ node }) => node.getRootNode())));
  const shadowRoots = [...roots].filter((root) => root instanceof ShadowRoot);
  const caret = document.caretPositionFromPoint(x, y, { shadowRoots });
  if (!caret) return wordUnderLink(shown, x, y);
  for (const [passage, { language, words }] of shown) {
    const offset = offsetOf(passage, caret.offsetNode, caret.offset);
    if (offset === undefined) continue;
    // The caret snaps to the nearest gap between letters, however far away.
    const word = words
      .filter(([start, end]) => start <= offset && offset <= end)
      .map((judged) => new Word(passage, language, judged))
      .find((near) => near.rects().some((rect) => contains(rect, x, y)));
    if (word) return word;
  }
  return wordUnderLink(shown, x, y);
}

/** A teaser's link is often stretched over its whole box, and hides the words there from the caret. */
function wordUnderLink(shown: Shown, x: number, y: number): Word | undefined {
  const link = elementAt(x, y);
  const box = link instanceof HTMLAnchorElement ? link.offsetParent : null;
  if (!box || box === document.body) return undefined;
  const isThere = (rects: DOMRect[]): boolean => rects.some((rect) => contains(rect, x, y));
  for (const [passage, { language, words }] of shown) {
    if (!box.contains(passage.runs[0]?.node ?? null) || !isThere(rectsOf(rangesOf(passage, 0, passage.text.length))))
      continue;
    return words.map((judged) => new Word(passage, language, judged)).find((word) => isThere(word.rects()));
  }
  return undefined;
}
