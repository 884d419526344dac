import type { Measurement } from '../../analysis/measure';
import { TextExtent } from '../../analysis/text-extent';
import { send } from '../../platform/send';
import { Tally } from './tally';

/** One pass over the document, with what it has found so far. */
export class Count {
  readonly pages = new Set<number>();
  readonly blankPages = new Set<number>();
  readonly tallies = new Map<string, Tally>();
  readonly extent = new TextExtent();
  /** For each language, what the counts rest on: its corrections, or null when it is not being learned. */
  readonly bases = new Map<string, number | null>();
  measurement: Measurement | undefined;

  async add(page: number, passages: string[], declared: string | undefined): Promise<void> {
    if (passages.length === 0) this.blankPages.add(page);
    else {
      const expected = this.extent.dominant ?? declared;
      const { dominant, profiles } = await send('reader.profilePage', { passages, expected });
      this.extent.add(passages, dominant);
      // Even a language that is not being learned, so that switching it on is noticed.
      if (dominant) this.#tally(dominant);
      for (const profile of profiles) this.#tally(profile.language).add(page, profile);
    }
    this.pages.add(page);
  }

  measure(): Measurement {
    const profile = this.extent.dominant ? this.#tally(this.extent.dominant).profile() : undefined;
    return this.extent.measurement(profile?.runningWords ? profile : undefined);
  }

  #tally(language: string): Tally {
    if (!this.tallies.has(language)) this.tallies.set(language, new Tally(language));
    return this.tallies.get(language)!;
  }
}
