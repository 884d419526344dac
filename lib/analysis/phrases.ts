/** Finds a phrase in running text, for the card and for marking the phrases that the user has saved. */
import type { LanguageDescriptor, Occurrence } from '../language/contract';

const JOINT = /[ -]/;
const LONGEST_GAP = 3;
/** No phrase, with its gap, spans more words than this. */
export const PHRASE_SPAN = 6;

export interface Words {
  text: string;
  occurrences: Occurrence[];
  allowsGap: LanguageDescriptor['allowsGap'];
}

export const isPhrase = (lemma: string): boolean => JOINT.test(lemma);
export const firstWordOf = (phrase: string): string => phrase.split(JOINT, 1)[0]!;

/** The occurrences that make up the phrase, if it begins at `from`. Its verb or its last noun may be inflected. */
export function matchPhrase(phrase: string, from: number, words: Words): Occurrence[] | undefined {
  const { text, occurrences, allowsGap } = words;
  const [first, ...rest] = phrase.split(JOINT);
  const head = occurrences[from]!;
  if (head.name || (head.form !== first && (head.lemma !== first || head.pos !== 'verb'))) return undefined;
  const joined = (at: number): boolean =>
    at < occurrences.length && /^[\s‐-]+$/.test(text.slice(occurrences[at - 1]!.end, occurrences[at]!.start));

  for (let start = from + 1; start <= from + 1 + LONGEST_GAP && joined(start); start++) {
    const tail = occurrences.slice(start, start + rest.length);
    const fits = (word: string, at: number): boolean =>
      joined(start + at) &&
      (tail[at]!.form === word || (at === rest.length - 1 && tail[at]!.lemma === word && tail[at]!.pos === 'noun'));
    if (!rest.every(fits)) continue;
    const between = occurrences.slice(from + 1, start);
    if (!between[0] || (head.pos === 'verb' && allowsGap?.(between, rest, !joined(start + rest.length))))
      return [head, ...tail];
  }
  return undefined;
}
