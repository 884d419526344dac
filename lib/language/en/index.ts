import { ENGLISH_SPELLING, WORDFREQ, WORDNET } from '../alphabetic/credits';
import { estimatedLevels, INTERMEDIATE } from '../alphabetic/levels';
import type { LanguageDescriptor } from '../contract';
import { MEANING_CREDITS } from './meanings/credits';
import { allowsGap } from './meanings/phrase-gaps';
import { TRANSLATED_INTO } from './meanings/records';

export const descriptor: LanguageDescriptor = {
  code: 'en',
  levels: estimatedLevels([1000, 2500, 5000, 8000, 12_000, 20_000]),
  defaultLevel: INTERMEDIATE,
  learnedByDefault: true,
  unspaced: false,
  sample:
    'The old lighthouse keeper was a taciturn man with a meticulous routine. Every evening he climbed the narrow ' +
    'stairs, polished the lens and watched the gulls wheel over the harbor. Visitors found him aloof, even ' +
    'curmudgeonly, but no sailor ever doubted his vigilance.',
  credits: [
    WORDFREQ,
    WORDNET,
    ENGLISH_SPELLING,
    {
      title: 'winkNLP and its English model',
      authors: 'GRAYPE Systems',
      licence: 'MIT',
      url: 'https://winkjs.org/wink-nlp/',
      usedFor: ['forms'],
    },
    {
      title: 'CMU Pronouncing Dictionary',
      authors: 'Carnegie Mellon University',
      licence: 'BSD 2-Clause',
      url: 'http://www.speech.cs.cmu.edu/cgi-bin/cmudict',
      usedFor: ['pronunciation'],
    },
    ...MEANING_CREDITS,
  ],
  translatedInto: TRANSLATED_INTO,
  allowsGap,
  load: async (read) => (await import('./language')).loadEnglish(read),
  loadDictionary: async (read) => (await import('./meanings/dictionary')).loadDictionary(read),
};
