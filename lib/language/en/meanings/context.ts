import { wordSet } from '../../alphabetic/grammar';
import type { WordInContext } from '../../contract';

/** What the sentence around a word says about its sense. */
export interface Context {
  /** The word as written, in lower case. */
  form: string;
  before: string;
  after: string;
  /** The stems of the sentence's other content words. */
  stems: Set<string>;
  /** The stems, and the two neighbours as `<before` and `>after`. */
  clues: Set<string>;
  /** In a headline, capitals and missing articles mislead the tagger. */
  headline: boolean;
}

const STEM_LENGTH = 6;
const EMPTY_WORDS = wordSet(`the and for with that this from are was were been being have has had not but its his her
  their they them she him you your our who which what when where how than then there these those into onto out about
  over also any all some such one two more most other very can could will would should may might must does did said
  something someone somebody especially usually often used use using make made having etc only each own get`);

export function stemsOf(text: string): string[] {
  return (text.toLowerCase().match(/[a-z]{3,}/g) ?? [])
    .filter((word) => !EMPTY_WORDS.has(word))
    .map((word) => word.replace(/(?<=...)(?:ie[sd]|ing|e[sd]|(?<!s)s|[ey])$/, '').slice(0, STEM_LENGTH));
}

export function contextOf({ sentence, start, end }: Pick<WordInContext, 'sentence' | 'start' | 'end'>): Context {
  const [left, right] = [sentence.slice(0, start), sentence.slice(end)];
  const before = /([a-z]+|\S)\s*$/.exec(left.slice(-40).toLowerCase())?.[1]?.replace(/\d/, '#') ?? '';
  const after = /[a-z]+|\S/.exec(right.toLowerCase())?.[0].replace(/\d/, '#') ?? '';
  const stems = new Set(stemsOf(`${left} ${right}`));
  const longWords = sentence.match(/\p{L}{4,}/gu) ?? [];
  return {
    form: sentence
      .slice(start, end)
      .toLowerCase()
      .replace(/\p{Cf}/gu, ''),
    before,
    after,
    stems,
    clues: new Set([...stems, `<${before}`, `>${after}`]),
    headline: longWords.filter((word) => /^\p{Lu}/u.test(word)).length > 0.7 * longWords.length,
  };
}
