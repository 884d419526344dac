import { type PackedCounts, packCounts, visitCounts } from './packed-counts';
import type { TextProfile } from './profile';

/** A profile whose terms are places in its language's `TermList`. */
export interface PackedProfile {
  language: string;
  runningWords: number;
  counts: PackedCounts;
}

/**
 * Numbers the terms of one language's saved texts, so that each term is stored and judged once however many texts use
 * it. The numbers owe nothing to the language's pack, so saved counts outlive a change of analyser.
 */
export class TermList {
  /** The places whose term has changed since the caller last emptied this. */
  readonly changed = new Set<number>();
  /** Built on the first `pack`, since ranking has no use for it. */
  private index: { places: Map<string, number>; vacant: number[] } | undefined;

  /** An empty string is a vacant place. */
  constructor(readonly terms: string[] = []) {}

  pack({ language, runningWords, lemmas, counts }: TextProfile): PackedProfile {
    const placed = lemmas.map((term, at): [number, number] => [this.placeOf(term), counts[at]!]);
    return { language, runningWords, counts: packCounts(placed) };
  }

  unpack({ language, runningWords, counts }: PackedProfile): TextProfile {
    const profile: TextProfile = { language, runningWords, lemmas: [], counts: [] };
    let last = -1;
    visitCounts(counts, (place, count) => {
      if (place === last) return void (profile.counts[profile.counts.length - 1]! += count);
      profile.lemmas.push(this.terms[(last = place)]!);
      profile.counts.push(count);
    });
    return profile;
  }

  /** Forgets the terms that none of these profiles uses, so that a removed text leaves no word behind. */
  keepOnly(profiles: PackedProfile[]): void {
    const used = new Uint8Array(this.terms.length);
    const use = (place: number): void => void (used[place] = 1);
    for (const { counts } of profiles) visitCounts(counts, use);
    this.terms.forEach((term, place) => term && !used[place] && this.put(place, ''));
    this.index = undefined;
  }

  private placeOf(term: string): number {
    const { places, vacant } = (this.index ??= {
      places: new Map(this.terms.map((listed, place) => [listed, place])),
      vacant: [...this.terms.keys()].filter((place) => !this.terms[place]).reverse(),
    });
    let place = places.get(term);
    if (place === undefined) {
      place = vacant.pop() ?? this.terms.length;
      places.set(term, place);
      this.put(place, term);
    }
    return place;
  }

  private put(place: number, term: string): void {
    this.terms[place] = term;
    this.changed.add(place);
  }
}
