import type { Measurement } from '../../analysis/measure';
import { MAX_TEXT_LENGTH, MIN_WORDS } from '../../analysis/problem';
import { send } from '../../platform/send';
import { Tally } from './tally';

/** One pass over the document, with what it has found so far. */
export class Count {
  readonly pages = new Set<number>();
  readonly blankPages = new Set<number>();
  readonly tallies = new Map<string, Tally>();
  /** How much text has each language as its page's main one. */
  readonly lengths = new Map<string | undefined, number>();
  /** For each language, what the counts rest on: its corrections, or null when it is not being learned. */
  readonly bases = new Map<string, number | null>();
  length = 0;
  measurement: Measurement | undefined;

  get dominant(): string | undefined {
    return [...this.lengths].sort((a, b) => b[1] - a[1])[0]?.[0];
  }

  async add(page: number, passages: string[], expected: string | undefined): Promise<void> {
    const length = passages.join('').length;
    if (length === 0) this.blankPages.add(page);
    else {
      const { dominant, profiles } = await send('reader.profilePage', {
        passages,
        expected: this.dominant ?? expected,
      });
      this.length += length;
      this.lengths.set(dominant, (this.lengths.get(dominant) ?? 0) + length);
      if (dominant) this.#tally(dominant);
      for (const profile of profiles) this.#tally(profile.language).add(page, profile);
    }
    this.pages.add(page);
  }

  measure(): Measurement {
    if (this.length === 0) return { problem: { kind: 'no-text' } };
    if (this.length > MAX_TEXT_LENGTH) return { problem: { kind: 'too-long' } };
    const language = this.dominant;
    const profile = language ? this.#tally(language).profile() : undefined;
    if (!profile?.runningWords) return { problem: { kind: 'other-language', language } };
    return profile.runningWords < MIN_WORDS ? { problem: { kind: 'too-short' } } : { profile, skippedTokens: 0 };
  }

  #tally(language: string): Tally {
    if (!this.tallies.has(language)) this.tallies.set(language, new Tally(language));
    return this.tallies.get(language)!;
  }
}
