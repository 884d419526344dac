import { AlphabeticLanguage } from '../alphabetic/analyser';
import { wordSet } from '../alphabetic/grammar';
import { chooseByNeighbours } from '../alphabetic/neighbours';
import { WordList } from '../alphabetic/word-list';
import type { Language, ReadPack } from '../contract';

export async function loadFrench(read: ReadPack): Promise<Language> {
  return new AlphabeticLanguage(await WordList.open(read), {
    prefixes: wordSet('anti co ex franco inter micro mini multi néo post pré pro semi ultra vice'),
    termEndings: /(?:tions?|ités?|ments?|ismes?|istes?|iques?|oses?|logies?)$/,
    // Capitals often go without their accent: `Etat`.
    derive: (form, words) => words.record(form.replace(/^e/, 'é')).readings,
    choose: chooseByNeighbours([
      ['le un de à ce mon ton son notre votre leur chaque aucun plusieurs quelque', ['noun', 'adjective']],
      ['en par sans dans sur avec entre', ['noun']],
      ["je tu il elle on nous vous se me te ne qui y lui c' cela avoir été", ['verb']],
      ['NOUN', ['adjective', 'verb']],
      ['très plus moins si trop assez', ['adjective']],
    ]),
  });
}
