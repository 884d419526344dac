import { ENGLISH_SPELLING, WIKTIONARY_WORDNET, WORDFREQ, WORDNET } from '../alphabetic/credits';
import { estimatedLevels, INTERMEDIATE } from '../alphabetic/levels';
import type { LanguageDescriptor } from '../contract';

export const descriptor: LanguageDescriptor = {
  code: 'de',
  levels: estimatedLevels([800, 2000, 4000, 7000, 11_000, 18_000]),
  defaultLevel: INTERMEDIATE,
  learnedByDefault: false,
  unspaced: false,
  sample:
    'Der alte Leuchtturmwärter war ein wortkarger Mann mit festen Gewohnheiten. Jeden Abend stieg er die ' +
    'enge Treppe hinauf, polierte die Linse und sah den Möwen zu. Fremde hielten ihn für mürrisch, ja ' +
    'griesgrämig, doch kein Seemann zweifelte je an seiner Wachsamkeit.',
  credits: [
    WORDFREQ,
    WORDNET,
    WIKTIONARY_WORDNET,
    ENGLISH_SPELLING,
    {
      title: 'German part-of-speech dictionary',
      authors: 'LanguageTool, from Morphy by Wolfgang Lezius; packaged by RosaeNLG',
      licence: 'CC BY-SA 4.0',
      url: 'https://github.com/languagetool-org/german-pos-dict',
      usedFor: ['forms'],
    },
    {
      title: 'Ding German-English dictionary',
      authors: 'Frank Richter, TU Chemnitz',
      licence: 'GPL 2 or later',
      url: 'https://dict.tu-chemnitz.de/',
      usedFor: ['meanings'],
    },
  ],
  load: async (read) => (await import('./language')).loadGerman(read),
  loadDictionary: async (read) => (await import('./language')).loadGermanDictionary(read),
};
