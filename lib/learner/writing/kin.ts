/** The words that follow from those that the user has written. */
import type { Lexicon } from '../../language/contract';

export type Kin =
  { kind: 'opposite' | 'written-relative' | 'written-piece'; word: string } | { kind: 'parts'; parts: string[] };

/** `renormalization` is three steps from `normal`. */
const MOST_STEPS = 3;
/** Words of one family begin alike for this many letters, once their prefixes are off. */
const OPENING = 4;
const LONGEST_COMPOUND = 30;
/** A word this frequent (Zipf) may be half of a compound without having been written. A short one needs more. */
const EVERYDAY = { long: 4.7, short: 5.7 };

export class Kinship {
  private index?: { byOpening: Map<string, string[]>; byEnding: Map<string, string[]> };
  private readonly families = new Map<string, string[]>();

  /** `knows` is what the user has said or shown about a word, or else whether it lies within their level. */
  constructor(
    private readonly written: Map<string, number>,
    private readonly lexicon: Lexicon,
    private readonly knows: (lemma: string) => boolean,
  ) {}

  of(lemma: string): Kin | undefined {
    const { lexicon } = this;
    if (this.written.size === 0) return undefined;
    const opposite = lexicon.opposite?.(lemma);
    if (opposite && this.knows(opposite)) return { kind: 'opposite', word: opposite };
    const relative = this.relativeOf(lemma);
    if (relative) return { kind: 'written-relative', word: relative };
    // A real word has a meaning of its own, whatever it happens to be made of: `carpet`, `nation`.
    if (lemma.length > LONGEST_COMPOUND || lexicon.rank(lemma) < Infinity || lexicon.isWord(lemma)) return undefined;
    const whole = this.beginningWith(lemma) ?? this.endingIn(lemma);
    return whole ? { kind: 'written-piece', word: whole } : this.compound(lemma);
  }

  private familyOf(lemma: string): string[] {
    const family = new Set([lemma]);
    for (let step = 0, last = [lemma]; step < MOST_STEPS; step++) {
      last = last.flatMap((word) => this.lexicon.bases?.(word) ?? []);
      for (const base of last) family.add(base);
    }
    return [...family];
  }

  private relativeOf(lemma: string): string | undefined {
    const family = this.familyOf(lemma);
    const isOther = (word: string): boolean => word !== lemma && this.written.has(word) && this.knows(word);
    const base = family.find(isOther);
    if (base) return base;
    for (const member of family) {
      for (const word of this.indexed().byOpening.get(member.slice(0, OPENING)) ?? []) {
        if (!this.families.has(word)) this.families.set(word, this.familyOf(word));
        if (this.families.get(word)!.includes(member) && isOther(word)) return word;
      }
    }
  }

  /** What is left of a word that was broken at a line's end, in a text that lost its hyphens. */
  private beginningWith(piece: string): string | undefined {
    const words = this.indexed().byOpening.get(piece.slice(0, OPENING));
    return words?.find((word) => word.startsWith(piece) && this.lexicon.isWord(word) && this.knows(word));
  }

  private endingIn(piece: string): string | undefined {
    const words = this.indexed().byEnding.get(piece.slice(-OPENING));
    return words?.find((word) => word.endsWith(piece) && this.lexicon.isWord(word) && this.knows(word));
  }

  /** A field's coinages, such as `lookahead`, and words that a PDF ran together. */
  private compound(lemma: string): Kin | undefined {
    const { lexicon, written } = this;
    const isWritten = (part: string): boolean =>
      part.length >= OPENING && written.has(part) && lexicon.isWord(part) && this.knows(part);
    const isPart = (part: string): boolean =>
      isWritten(part) ||
      (lexicon.frequency(part) >= EVERYDAY[part.length < OPENING ? 'short' : 'long'] && lexicon.isWord(part));
    for (let cut = 2; cut <= lemma.length - 3; cut++) {
      const [head, rest] = [lemma.slice(0, cut), lemma.slice(cut)];
      if (!isPart(head)) continue;
      // The analyser may have taken an ending off the string.
      const tail = isPart(rest) ? rest : rest.length > OPENING ? this.beginningWith(rest) : undefined;
      if (tail && (isWritten(head) || isWritten(tail))) return { kind: 'parts', parts: [head, tail] };
    }
  }

  /** Built on first use, so that a cold worker does not wait for it. */
  private indexed(): NonNullable<Kinship['index']> {
    const file = (keyOf: (word: string) => string): Map<string, string[]> => {
      const groups = new Map<string, string[]>();
      for (const word of this.written.keys()) {
        if (word.length > OPENING && !groups.get(keyOf(word))?.push(word)) groups.set(keyOf(word), [word]);
      }
      return groups;
    };
    return (this.index ??= {
      byOpening: file((word) => word.slice(0, OPENING)),
      byEnding: file((word) => word.slice(-OPENING)),
    });
  }
}
