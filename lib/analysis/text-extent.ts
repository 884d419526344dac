import type { Measurement } from './measure';
import { MAX_TEXT_LENGTH, MIN_WORDS } from './problem';
import type { TextProfile } from './profile';

export function lengthOf(passages: string[]): number {
  return passages.reduce((sum, passage) => sum + passage.length, 0);
}

/** How much of a text is in each language, as its parts are analysed, and so whether it can have a density. */
export class TextExtent {
  readonly #lengths = new Map<string | undefined, number>();
  #length = 0;

  /** The language that most of it is written in so far. */
  get dominant(): string | undefined {
    return [...this.#lengths].sort((a, b) => b[1] - a[1])[0]?.[0];
  }

  get isTooLong(): boolean {
    return this.#length > MAX_TEXT_LENGTH;
  }

  add(passages: string[], mainLanguage: string | undefined): void {
    const length = lengthOf(passages);
    this.#length += length;
    this.#lengths.set(mainLanguage, (this.#lengths.get(mainLanguage) ?? 0) + length);
  }

  /** `profile` is that of the dominant language, if it is being learned. */
  measurement(profile: TextProfile | undefined, skippedTokens = 0): Measurement {
    if (this.#length === 0) return { problem: { kind: 'no-text' } };
    if (this.isTooLong) return { problem: { kind: 'too-long' } };
    if (!profile) return { problem: { kind: 'other-language', language: this.dominant } };
    return profile.runningWords < MIN_WORDS ? { problem: { kind: 'too-short' } } : { profile, skippedTokens };
  }
}
