/** Chooses among a word's readings by the word before it, from a small table that each language fills in. */
import type { PartOfSpeech } from '../contract';
import { type Word, wordSet } from './grammar';

/** After any of these forms or lemmas (separated by spaces), or a word of this kind, try these readings in turn. */
export type NeighbourRule = [after: string, prefer: PartOfSpeech[]];

export function prefer(word: Word, kinds: PartOfSpeech[]): void {
  for (const pos of kinds) {
    const reading = word.readings.find((candidate) => candidate.pos === pos);
    if (!reading) continue;
    word.reading = reading;
    return;
  }
}

/** A rule's `after` may also hold a part of speech in capitals: NOUN. */
export function chooseByNeighbours(rules: NeighbourRule[]): (found: Word[]) => void {
  const preferences = new Map(rules.flatMap(([after, kinds]) => [...wordSet(after)].map((key) => [key, kinds])));
  return (found) =>
    found.forEach((word, at) => {
      if (word.readings.length === 1 || word.reading.pos === 'other') return;
      // An adverb leaves the link between its neighbours as it is: `a déjà été`.
      const skipped = found[at - 1]?.reading.pos === 'adverb' && !preferences.has(found[at - 1]!.form) ? 2 : 1;
      const before = found[at - skipped];
      if (before?.index !== word.index - skipped) return;
      const { lemma, pos } = before.reading;
      const kinds = preferences.get(before.form) ?? preferences.get(lemma) ?? preferences.get(pos.toUpperCase());
      // A word that is mostly an adverb can follow anything.
      if (!kinds || word.reading.pos === 'adverb') return;
      // Where a noun is due and the next word is one, this one describes it: `la première fois`.
      const next = found[at + 1];
      const describes =
        kinds[0] === 'noun' &&
        next?.index === word.index + 1 &&
        next.listed &&
        next.readings.every(({ pos }) => pos !== 'adjective') &&
        next.reading.pos === 'noun';
      prefer(word, describes ? ['adjective', ...kinds] : kinds);
    });
}
