/** The neighbours and nearby words that point to one sense of a word. */
import { contextOf } from '../../../lib/language/en/meanings/context';
import { append } from '../sources';
import type { TaggedWord } from './semcor';
import type { WordSense } from './synsets';

const LEAST_USES = 2;
const MOST_CLUES = 24;
/** How many uses' worth of doubt a clue must overcome. */
const DOUBT = 2;

function tally<Key>(keys: Key[]): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** Each clue ends in a digit: twice the log of how much likelier it makes the sense. */
export function learnClues(tagged: TaggedWord[]): Map<WordSense, string[]> {
  const byWord = new Map<string, TaggedWord[]>();
  for (const use of tagged) append(byWord, use.sense.word, use);
  const clues = new Map<WordSense, string[]>();
  for (const uses of byWord.values()) {
    const seen = uses.map((use) => ({ sense: use.sense, clues: contextOf(use).clues }));
    const overall = tally(seen.flatMap((use) => [...use.clues]));
    for (const [sense, count] of tally(uses.map((use) => use.sense))) {
      const share = count / uses.length;
      const telling = [...tally(seen.flatMap((use) => (use.sense === sense ? [...use.clues] : [])))]
        .filter(([, times]) => times >= LEAST_USES)
        .map(([clue, times]) => {
          const lift = Math.log((times + DOUBT * share) / (overall.get(clue)! + DOUBT) / share);
          return { clue, strength: Math.min(9, Math.round(2 * lift)), worth: times * lift };
        })
        .filter(({ strength }) => strength > 0)
        .sort((a, b) => b.worth - a.worth);
      if (telling[0])
        clues.set(
          sense,
          telling.slice(0, MOST_CLUES).map(({ clue, strength }) => clue + strength),
        );
    }
  }
  return clues;
}
