import { matchPhrase, PHRASE_SPAN, type Words } from '../analysis/phrases';
import type { Dictionary, Entry, Occurrence, WordInContext } from '../language/contract';

export interface Phrase {
  word: WordInContext;
  entry: Entry;
}

/** `the look on her face` is not `look on`, and `he sets points` is not a `set point`. */
function fitsUse({ senses }: Entry, [head, ...rest]: Occurrence[]): boolean {
  const withParticle = rest.every(({ pos }) => pos !== 'noun');
  return senses.some(({ pos }) =>
    pos === 'verb' ? head!.pos === 'verb' : head!.pos !== 'verb' || !withParticle || pos !== 'noun',
  );
}

/** The longest phrase of the dictionary's that the occurrence at `index` is part of. */
export async function phraseAround(
  words: Words,
  index: number,
  dictionary: Dictionary,
  nativeLanguage: string,
): Promise<Phrase | undefined> {
  const { text, occurrences } = words;
  const first = Math.max(0, index - PHRASE_SPAN + 1);
  const matches = occurrences.slice(first, index + 1).flatMap(({ form, lemma }, at) =>
    [...new Set([form, lemma])].map(async (word) => {
      const phrases = (await dictionary.phrasesFrom?.(word)) ?? [];
      return phrases.map((phrase) => ({ phrase, members: matchPhrase(phrase, first + at, words) ?? [] }));
    }),
  );
  const around = (await Promise.all(matches)).flat().filter(({ members }) => members.includes(occurrences[index]!));
  for (const { phrase, members } of around.sort((a, b) => b.members.length - a.members.length)) {
    const [head, last] = [members[0]!, members.at(-1)!];
    const pos = head.pos === 'verb' ? head.pos : last.pos;
    const word = { lemma: phrase, pos, sentence: text, start: head.start, end: last.end };
    const entry = await dictionary.lookUp(word, nativeLanguage);
    if (entry && fitsUse(entry, members)) return { word, entry };
  }
  return undefined;
}
