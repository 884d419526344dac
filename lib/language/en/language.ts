import { AlphabeticLanguage } from '../alphabetic/analyser';
import { wordSet } from '../alphabetic/grammar';
import { WordList } from '../alphabetic/word-list';
import type { Language, ReadPack } from '../contract';
import { Table } from '../table';
import { TERM_ENDINGS } from './affixes';
import { basesOf } from './formation';
import { respellings } from './slips';
import { loadTagger } from './tagger';
import { partsOfNewWord } from './word-parts';

export async function loadEnglish(read: ReadPack): Promise<Language> {
  const list = WordList.open(read);
  const [words, choose, opposites] = await Promise.all([
    list,
    loadTagger(read, list),
    read('opposites.bin').then((bytes) => new Table(bytes)),
  ]);
  return new AlphabeticLanguage(words, {
    clitics: wordSet('s re ve ll d m t'),
    prefixes: wordSet(`anti auto bi bio co counter cyber de demi dis eco electro ex extra geo hetero homo hyper hypo
      immuno infra inter intra macro mega meta micro mid mini mis mono multi nano neo neuro non pan para peri poly pre
      pro proto pseudo quasi re semi socio sub supra trans tri ultra un uni`),
    termEndings: TERM_ENDINGS,
    parts: (lemma) => partsOfNewWord(lemma, words),
    bases: (lemma) => basesOf(lemma, words),
    opposite: (lemma) => opposites.get(lemma),
    respellings,
    choose,
  });
}
