import type { Lexicon } from '../language/contract';

const decoded = new WeakMap<Lexicon, { lemmas: string[]; rest: Iterator<string> }>();

/** The commonest `count` lemmas. Each is read from the pack once. */
export function rankedLemmas(lexicon: Lexicon, count = Infinity): string[] {
  if (!decoded.has(lexicon)) decoded.set(lexicon, { lemmas: [], rest: lexicon.lemmas()[Symbol.iterator]() });
  const { lemmas, rest } = decoded.get(lexicon)!;
  for (let next; lemmas.length < count && !(next = rest.next()).done;) lemmas.push(next.value);
  return lemmas.slice(0, count);
}
