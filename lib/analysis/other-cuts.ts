import type { Occurrence } from '../language/contract';
import { MAX_CUT_LENGTH } from './corrections';

/** The other ways to cut the text around one word: split at each of its characters, or joined to a neighbour. */
export function otherCuts(text: string, occurrences: Occurrence[], index: number): string[][] {
  const word = occurrences[index]!;
  const [previous, next] = [occurrences[index - 1], occurrences[index + 1]];
  const characters = [...text.slice(word.start, word.end)];
  const cuts = characters
    .slice(1)
    .map((_, at) => [characters.slice(0, at + 1).join(''), characters.slice(at + 1).join('')]);
  if (previous?.end === word.start) cuts.push([text.slice(previous.start, word.end)]);
  if (next?.start === word.end) cuts.push([text.slice(word.start, next.end)]);
  return cuts.filter((cut) => cut.join('').length <= MAX_CUT_LENGTH);
}
