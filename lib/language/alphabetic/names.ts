/** Decides which words are names, from their capitals, their neighbours and the word list. */
import type { Grammar, Word } from './grammar';
import type { WordList } from './word-list';

/** `doubtful` is a word whose capital may be there only because it opens a sentence or stands in a heading. */
type Verdict = 'word' | 'name' | 'acronym' | 'doubtful';

const LONGEST_ACRONYM = 5;
const NAMES_IN_A_LIST = 4;
/** A word this frequent (Zipf) is itself even in capitals. */
const EVERYDAY = 4.3;
/** A word up to this rank keeps its meaning in a title or an institution's name: `Security Council`. */
const PLAIN_RANK = 4000;

export const isCapitalised = (word: Word): boolean => word.text[0] !== word.form[0];
/** One capital does not count, with or without an apostrophe: `I`, `L'`. */
const isUpperCase = (word?: Word): boolean =>
  !!word && /^.'?[^']/.test(word.text) && word.text === word.text.toUpperCase();
const isFunctionWord = (word: Word): boolean => word.listed && word.readings[0]!.pos === 'other';
const areAdjacent = (one: Word, other: Word): boolean => Math.abs(one.index - other.index) === 1;

/** Sets each word's `name`. Returns the words without the acronyms, which are neither words nor known to be names. */
export function markNames(found: Word[], words: WordList, grammar: Grammar): Word[] {
  const inLowerCase = new Set<string>();
  for (const word of found) if (!isCapitalised(word)) inLowerCase.add(word.form);

  function judge(at: number, inHeading: boolean): Verdict {
    const word = found[at]!;
    if (word.listed && !isCapitalised(word)) return 'word';
    const { name: listedName, zipf } = words.record(word.form);
    if (!isCapitalised(word)) return listedName ? 'name' : 'word';
    const isTerm = word.listed || (!listedName && (inLowerCase.has(word.form) || grammar.termEndings?.test(word.form)));

    if (isUpperCase(word)) {
      const shouted = isUpperCase(found[at - 1]) || isUpperCase(found[at + 1]);
      const short = word.form.length <= LONGEST_ACRONYM;
      // `US` and `WHO` are spelt like everyday words, and `NHS` may stand beside another acronym.
      const suspect = word.form.length < 4 ? !shouted || zipf < EVERYDAY : short && !shouted && zipf < EVERYDAY;
      if (isTerm && !suspect) return 'word';
      return short && !listedName ? 'acronym' : 'name';
    }
    if (word.text.slice(1) !== word.form.slice(1) && !word.listed) return 'name';
    if (isFunctionWord(word) && !listedName) return 'word';

    const isRare = words.rank(word.reading.lemma) > PLAIN_RANK;
    const placed = inHeading || word.opensSentence;
    if (!placed && !(grammar.capitalNouns && word.reading.pos === 'noun')) {
      return listedName || !word.listed || isRare ? 'name' : 'word';
    }
    if (listedName === 'mostly' && !inLowerCase.has(word.form)) return 'name';
    const before = found[at - 1];
    const announced = before && areAdjacent(before, word) ? grammar.announces?.(before) : undefined;
    if (announced === 'noun') return 'word';
    if (announced === 'name' ? listedName || isRare : !placed && listedName && isRare) return 'name';
    return isTerm ? 'doubtful' : 'name';
  }

  const verdicts: Verdict[] = [];
  for (let first = 0, last = 1; first < found.length; first = last++) {
    while (last < found.length && !found[last]!.opensSentence) last++;
    const inHeading = isHeading(found.slice(first, last));
    for (let at = first; at < last; at++) found[at]!.name = (verdicts[at] = judge(at, inHeading)) === 'name';
    // A line that is mostly names, such as a paper's authors, is all names.
    const names = verdicts.slice(first, last).filter((verdict) => verdict === 'name').length;
    if (!inHeading || names < NAMES_IN_A_LIST || names <= (last - first) / 2) continue;
    for (let at = first; at < last; at++)
      found[at]!.name ||= verdicts[at] === 'doubtful' && !isFunctionWord(found[at]!);
  }

  const named = new Set(found.filter((word) => word.name).map((word) => word.text));
  found.forEach((word, at) => {
    if (verdicts[at] !== 'doubtful' || isFunctionWord(word) || inLowerCase.has(word.form)) return;
    const besideName = [found[at - 1], found[at + 1]].some((other) => other?.name && areAdjacent(other, word));
    // `Baden-Württemberg`, but not the last word of `Adenauer-Stiftung`.
    const leadsName = word.tie === '-' && !!found[at + 1]?.name && words.rank(word.reading.lemma) > PLAIN_RANK;
    word.name ||= named.has(word.text) || leadsName || (besideName && !!words.record(word.form).name);
  });
  return found.filter((_, at) => verdicts[at] !== 'acronym');
}

/** Whether a sentence is in title case, where every word of substance has a capital. */
function isHeading(sentence: Word[]): boolean {
  return sentence.every((word) => isCapitalised(word) || isFunctionWord(word) || word.form.length < 4);
}
