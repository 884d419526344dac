/** Decides which words are names, from their capitals, their neighbours and the word list. */
import type { Grammar, Word } from './grammar';
import type { WordList } from './word-list';

/** Words in capitals up to this long are acronyms unless the words around them are in capitals too. */
const LONGEST_ACRONYM = 5;
/** A word this frequent (Zipf) is itself even in capitals. */
const EVERYDAY = 4.3;

/** A common word keeps its meaning in a title or an institution's name: `Security Council`. */
const PLAIN_RANK = 4000;

export const isCapitalised = (word: Word): boolean => word.text[0] !== word.form[0];
const isUpperCase = (word?: Word): boolean => !!word && word.text.length > 1 && word.text === word.text.toUpperCase();
const isFunctionWord = (word: Word): boolean => word.listed && word.readings[0]!.pos === 'other';

/** Sets each word's `name`. Returns the words without the acronyms, which are neither words nor known to be names. */
export function markNames(found: Word[], words: WordList, grammar: Grammar): Word[] {
  const acronyms = new Set<Word>();
  const isRare = (word: Word): boolean => words.rank(word.reading.lemma) > PLAIN_RANK;
  const inLowerCase = new Set<string>();
  for (const word of found) if (!isCapitalised(word)) inLowerCase.add(word.form);

  /** Words whose capital may be there only because they open a sentence or stand in a heading. */
  const doubtful: number[] = [];
  for (let first = 0, last = 1; first < found.length; first = last++) {
    while (last < found.length && !found[last]!.opensSentence) last++;
    const heading = isHeading(found.slice(first, last));
    for (let at = first; at < last; at++) {
      const word = found[at]!;
      if (word.listed && !isCapitalised(word)) continue;
      const { name: listedName, zipf } = words.record(word.form);
      const term = word.listed || (!listedName && (inLowerCase.has(word.form) || grammar.termEndings?.test(word.form)));
      if (!isCapitalised(word)) word.name = !!listedName;
      else if (isUpperCase(word)) {
        const shouted = isUpperCase(found[at - 1]) || isUpperCase(found[at + 1]);
        const acronym = word.form.length <= LONGEST_ACRONYM && zipf < EVERYDAY && (!shouted || word.form.length < 4);
        word.name = !term || acronym;
        if (word.name && !listedName && word.form.length <= LONGEST_ACRONYM) acronyms.add(word);
      } else if (word.text.slice(1) !== word.form.slice(1) && !word.tie) word.name = true;
      else if (isFunctionWord(word) && !listedName) continue;
      else if (heading || word.opensSentence || (grammar.capitalNouns && word.reading.pos === 'noun')) {
        word.name = !term || (listedName === 'mostly' && !inLowerCase.has(word.form));
        const before = found[at - 1];
        const announced = before?.index === word.index - 1 && !heading ? grammar.announces?.(before) : undefined;
        if (announced === 'noun' && listedName !== 'mostly') word.name = false;
        else if (announced === 'name' && (listedName || isRare(word))) word.name = true;
        else if (grammar.capitalNouns && !word.opensSentence && listedName && isRare(word)) word.name = true;
        else if (!word.name) doubtful.push(at);
      } else word.name = !!listedName || !word.listed || isRare(word);
    }
  }

  const named = new Set(found.filter((word) => word.name).map((word) => word.text));
  for (const at of doubtful) {
    const word = found[at]!;
    if (isFunctionWord(word) || inLowerCase.has(word.form)) continue;
    const besideName = [found[at - 1], found[at + 1]].some(
      (other) => other?.name && Math.abs(other.index - word.index) === 1,
    );
    word.name = named.has(word.text) || (!!words.record(word.form).name && besideName);
  }
  return found.filter((word) => !acronyms.has(word));
}

/** Whether a sentence is in title case, where every word of substance has a capital. */
function isHeading(sentence: Word[]): boolean {
  return sentence.every((word) => isCapitalised(word) || isFunctionWord(word) || word.form.length < 4);
}
