import { ENGLISH_SPELLING, WIKTIONARY_WORDNET, WORDFREQ, WORDNET } from '../alphabetic/credits';
import { estimatedLevels, INTERMEDIATE } from '../alphabetic/levels';
import type { LanguageDescriptor } from '../contract';

export const descriptor: LanguageDescriptor = {
  code: 'es',
  levels: estimatedLevels([800, 2000, 4000, 7000, 11_000, 18_000]),
  defaultLevel: INTERMEDIATE,
  learnedByDefault: false,
  unspaced: false,
  sample:
    'El viejo farero era un hombre taciturno y de costumbres meticulosas. Cada tarde subía la estrecha ' +
    'escalera, pulía la lente y contemplaba las gaviotas. Los forasteros lo creían huraño, incluso ' +
    'cascarrabias, pero ningún marinero dudó jamás de su desvelo.',
  credits: [
    WORDFREQ,
    WORDNET,
    WIKTIONARY_WORDNET,
    ENGLISH_SPELLING,
    {
      title: 'Diccionario de español (RLA-ES)',
      authors: 'Santiago Bosio and contributors',
      licence: 'MPL 1.1 or later',
      url: 'https://github.com/sbosio/rla-es',
      usedFor: ['forms'],
    },
    {
      title: 'Multilingual Central Repository 3.0',
      authors: 'Aitor González-Agirre, Egoitz Laparra and German Rigau',
      licence: 'CC BY 3.0',
      url: 'http://adimen.si.ehu.es/web/MCR/',
      usedFor: ['meanings'],
    },
  ],
  load: async (read) => (await import('./language')).loadSpanish(read),
  loadDictionary: async (read) => (await import('../alphabetic/dictionary')).openDictionary(read),
};
