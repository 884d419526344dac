import { readWordfreq } from '../../../scripts/packs/wordfreq';
import type { PackFiles } from '../contract';
import { encodeShards } from '../shards';
import { encodeTable } from '../table';
import { Characters } from './characters';
import { jointOf } from './pack/compounds';
import { findFolds } from './pack/folding';
import { learningOrder } from './pack/learning-order';
import { discountSoundCharacters, furtherNames, learnNameCosts } from './pack/name-model';
import { readingsOf } from './pack/readings';
import { readCedict, readEverydayWords, readHsk, readJieba } from './pack/sources';
import { mergeSpellings } from './pack/spellings';
import { collectVocabulary, type Sources } from './pack/vocabulary';
import { addUndefinedWords, dropDescriptiveNames } from './pack/word-boundaries';
import { WordTree, type Word } from './word-tree';

export async function build(): Promise<PackFiles> {
  const cedict = readCedict();
  const frequencies = readWordfreq('zh');
  const folds = findFolds(cedict, frequencies);
  const fold = (text: string): string => Array.from(text, (character) => folds.get(character) ?? character).join('');
  const sources: Sources = { cedict, frequencies, hsk: readHsk(), jieba: readJieba(), fold };

  const vocabulary = collectVocabulary(sources);
  dropDescriptiveNames(vocabulary);
  mergeSpellings(vocabulary, sources);
  addUndefinedWords(vocabulary, sources);
  const nameCosts = learnNameCosts(vocabulary, sources);
  for (const name of furtherNames(vocabulary, nameCosts, sources)) vocabulary.set(name.lemma, name);
  discountSoundCharacters(vocabulary, nameCosts);
  const headwords = [...new Set(vocabulary.values())];
  const joints = new Map(headwords.map((word) => [word, jointOf(word, vocabulary)]));
  const order = learningOrder(vocabulary, joints, readEverydayWords());
  const ranks = new Map(order.map((word, index) => [word, index + 1]));

  const words = new Map<string, Word>();
  const lemmas = new Map<string, string>();
  for (const [key, word] of vocabulary) {
    const respelled = key !== word.lemma;
    if (respelled) lemmas.set(key, word.lemma);
    words.set(key, { ...word, respelled, rank: ranks.get(word) ?? 0, joint: joints.get(word)! });
  }
  const readings = headwords.map((word) => [word.lemma, readingsOf(word)] as const).filter(([, found]) => found.length);
  const encoder = new TextEncoder();
  return {
    'words.bin': WordTree.encode(words),
    'characters.bin': Characters.encode(folds, nameCosts),
    'lemmas.bin': encodeTable(lemmas),
    'ranked.txt': encoder.encode(order.map((word) => word.lemma).join('\n')),
    'hsk.json': encoder.encode(JSON.stringify([...sources.hsk])),
    ...(await encodeShards('dictionary', new Map(readings))),
  };
}
