import { AlphabeticLanguage } from '../alphabetic/analyser';
import { wordSet } from '../alphabetic/grammar';
import { chooseByNeighbours } from '../alphabetic/neighbours';
import { WordList } from '../alphabetic/word-list';
import type { Language, ReadPack } from '../contract';
import { withoutPronouns } from './attached-pronouns';

export async function loadSpanish(read: ReadPack): Promise<Language> {
  return new AlphabeticLanguage(await WordList.open(read), {
    prefixes: wordSet('anti co ex neo post pre pro semi sub'),
    termEndings: /(?:ción|ciones|dad(?:es)?|mente|ismos?|istas?|[oi]sis|itis|logía|mientos?)$/,
    derive: (form, words) => withoutPronouns(form, (verb) => words.record(verb).readings),
    choose: chooseByNeighbours([
      ['el un del al su sus mi mis tu este ese aquel nuestro cada otro alguno ninguno varios', ['noun', 'adjective']],
      ['de en por con sin entre sobre desde', ['noun', 'adjective']],
      ['se me te le nos os no yo él ella ellos que quien haber', ['verb']],
      ['NOUN', ['adjective']],
      ['muy más tan menos', ['adjective']],
      ['fue fueron sido siendo ser', ['verb']],
      ['es son era eran', ['adjective']],
    ]),
  });
}
