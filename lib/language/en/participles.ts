/**
 * wink calls most participles adjectives or nouns if they can be. That would part `walking` from `walk`, so here a
 * participle is its verb unless its neighbours, or how the word is mostly used, say otherwise.
 */
import { type Word, wordSet } from '../alphabetic/grammar';
import type { WordList } from '../alphabetic/word-list';
import type { PartOfSpeech } from '../contract';

const DEGREE = wordSet('very so too quite more most less pretty extremely highly fairly rather how super somewhat');
const HAVE = wordSet("have has had having 've 'd");
export const LINKING =
  wordSet(`be am is are was were been being 'm 're 's get gets got getting feel feels felt seem seems
  seemed look looks looked become became`);
/** From this frequency (Zipf), a noun in -ing is a word that learners meet as such: `meeting`, `parking`, `training`. */
const ESTABLISHED_ZIPF = 4.5;
const POSSESSIVE = wordSet('my your his her its our their');

export function isParticiple({ form, readings }: Word): boolean {
  return (
    !form.endsWith('s') &&
    /(?:ing|[dntek])$/.test(form) &&
    readings.some(({ lemma, pos }) => pos === 'verb' && lemma !== form) &&
    readings.some(({ lemma, pos }) => lemma === form && (pos === 'adjective' || form.endsWith('ing')))
  );
}

export function participleAs(
  { form, readings, index }: Word,
  pieces: string[],
  tags: string[],
  words: WordList,
): PartOfSpeech[] {
  // `more training` is an amount, and `more exciting` a degree.
  if (DEGREE.has(pieces[index - 1]!))
    return form.endsWith('ing') ? ['adjective', 'noun', 'verb'] : ['adjective', 'verb'];
  let before = index - 1;
  while (before > index - 3 && (tags[before] === 'ADV' || pieces[before] === 'not')) before--;
  const [previous = '', previousTag = ''] = [pieces[before], tags[before]];
  const [next = '', nextTag = ''] = [pieces[index + 1], tags[index + 1]];
  const hasObject = nextTag === 'DET' || (nextTag === 'PRON' && next !== 'that' && next !== 'i');
  const inNounPhrase = previousTag === 'DET' || previousTag === 'ADJ' || POSSESSIVE.has(previous);
  const describes =
    inNounPhrase || LINKING.has(previous) || previousTag === 'CCONJ' || nextTag === 'NOUN' || before < 0;
  const usually = readings.find(({ pos }) => pos !== 'adjective' || describes)!.pos;

  if (!form.endsWith('ing')) {
    if (inNounPhrase && tags[index] === 'NOUN') return ['noun', 'verb'];
    const verbal = HAVE.has(previous) || next === 'by' || (hasObject && !LINKING.has(previous));
    const afterSubject = previousTag === 'PRON' && !inNounPhrase;
    return verbal || afterSubject ? ['verb'] : [usually];
  }
  if (usually === 'adjective' && (!hasObject || inNounPhrase)) return [usually];
  if (hasObject && !inNounPhrase) return ['verb'];
  if (LINKING.has(previous)) return ['verb'];
  if (inNounPhrase) return nextTag === 'NOUN' && usually !== 'verb' ? [usually] : ['noun', 'verb'];
  // `heard the children shouting`, `by borrowing`, `for sucking vast amounts`.
  const acts =
    (previousTag === 'NOUN' && words.frequency(form) < ESTABLISHED_ZIPF) ||
    previousTag === 'PRON' ||
    previous === ',' ||
    previous === 'by' ||
    nextTag === 'ADJ' ||
    next === 'about';
  if (usually === 'verb' && acts) return ['verb'];
  const nominal =
    tags[index] === 'NOUN' ||
    ((previousTag === 'ADP' || previousTag === 'NOUN' || previousTag === 'CCONJ') &&
      /^(?:PUNCT|CCONJ|AUX|)$/.test(nextTag)) ||
    next === 'of';
  return nominal && (usually === 'noun' || before >= 0) ? ['noun', 'verb'] : ['verb'];
}
