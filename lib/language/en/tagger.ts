/**
 * Parts of speech from wink-nlp. Its stock model takes 200 ms or more to decode, so the pack holds the part that
 * tagging needs (see build/tagger-model.ts), and wink sees only words that this part has. That also keeps its cache of
 * unseen words from growing and its tokenizer, which is quadratic in a token's length, from meeting a long one.
 */
import featureFn from 'wink-eng-lite-web-model/dist/feature.js';
import pos from 'wink-eng-lite-web-model/dist/load-pos-model.js';
import winkNLP from 'wink-nlp';
import type { Grammar, Word } from '../alphabetic/grammar';
import { prefer } from '../alphabetic/neighbours';
import type { Token } from '../alphabetic/scan';
import type { WordList } from '../alphabetic/word-list';
import type { PartOfSpeech, ReadPack } from '../contract';
import { isParticiple, LINKING, participleAs } from './participles';

/** What wink is shown in place of a word that its model lacks. */
const STAND_INS: Record<PartOfSpeech, string> = {
  noun: 'thing',
  verb: 'arrive',
  adjective: 'happy',
  adverb: 'quickly',
  other: 'thing',
};

/** For each of wink's tags, the readings to try in turn. */
const PREFERENCES: Record<string, PartOfSpeech[]> = {
  NOUN: ['noun'],
  PROPN: ['noun'],
  VERB: ['verb'],
  AUX: ['other', 'verb'],
  ADJ: ['adjective'],
  ADV: ['adverb', 'adjective'],
};
const FUNCTION_WORD: PartOfSpeech[] = ['other'];

/** wink builds every annotator, even those left out of its pipe. */
const unusedAnnotator = (): unknown => ({ machines: ['[0,0,{},{},{},{}]'], transformers: [] });

/** wink tags `better` and `best` at random, and they have a different lemma as adverbs. */
function goodOrWell(index: number, pieces: string[], tags: string[]): PartOfSpeech[] {
  const [previous = '', previousTag, nextTag = 'PUNCT'] = [pieces[index - 1], tags[index - 1], tags[index + 1]];
  if (previousTag === 'DET' || LINKING.has(previous))
    return [pieces[index + 1]?.match(/(?:ed|own)$/) ? 'adverb' : 'adjective'];
  const followsAction =
    previousTag === 'VERB' || /^(?:do|does|did)$/.test(previous) || (previousTag === 'NOUN' && nextTag === 'PUNCT');
  return [nextTag === 'VERB' || (followsAction && nextTag !== 'NOUN') ? 'adverb' : 'adjective'];
}

export async function loadTagger(read: ReadPack, list: Promise<WordList>): Promise<NonNullable<Grammar['choose']>> {
  const [words, json, packed] = await Promise.all([list, read('tagger.txt'), read('tagger.bin')]);
  const core = JSON.parse(new TextDecoder().decode(json));
  const { lexeme, posClusters } = core.features;
  const known: Record<string, number> = Object.create(null);
  for (let index = 0; index < lexeme.list.length; index++) known[lexeme.list[index]] = index;
  lexeme.hash = known;
  posClusters.list = posClusters.list.map((cluster: number[]) => new Set(cluster));
  core.lexicon = new Uint32Array(packed);

  const [sbd, ner, negation, sa, metaCER] = Array(5).fill(unusedAnnotator);
  const nlp = winkNLP({ core: () => core, pos, featureFn, sbd, ner, negation, sa, metaCER, addons: {} }, ['pos']);

  function shown(token: Token, before: Token | undefined): string {
    if (token.kind === 'number') return 'two';
    if (before?.tie === "'" && `'${token.form}` in known) return `'${token.form}`;
    if (token.kind === 'punctuation') return token.form in known ? token.form : ',';
    return STAND_INS.noun;
  }

  return (found: Word[], tokens: Token[]) => {
    const pieces = tokens.map((token, at) => shown(token, tokens[at - 1]));
    for (const { form, reading, index } of found) {
      if (form in known) pieces[index] = form;
      else pieces[index] = form.includes("'") && reading.lemma in known ? reading.lemma : STAND_INS[reading.pos];
    }
    const tags = nlp.readDoc(pieces.join(' ')).tokens().out(nlp.its.pos);
    for (const word of found) {
      if (word.readings.length === 1) continue;
      if (isParticiple(word)) prefer(word, participleAs(word, pieces, tags, words));
      else if (word.form === 'best' || word.form === 'better') prefer(word, goodOrWell(word.index, pieces, tags));
      else if (word.form in known) prefer(word, PREFERENCES[tags[word.index]!] ?? FUNCTION_WORD);
    }
  };
}
