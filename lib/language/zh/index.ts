import { WORDFREQ } from '../alphabetic/credits';
import type { LanguageDescriptor } from '../contract';
import { LEVELS } from './levels';

export const descriptor: LanguageDescriptor = {
  code: 'zh',
  levels: LEVELS,
  defaultLevel: 'hsk4',
  learnedByDefault: false,
  unspaced: true,
  sample:
    '今天早上，我和朋友去附近的公园散步。湖边的空气十分湿润，几位老人悠闲地下着象棋。' +
    '远处传来悠扬的笛声，蜿蜒的小路上落满了斑驳的树影，让人流连忘返。',
  credits: [
    {
      title: 'CC-CEDICT',
      authors: 'MDBG and contributors, after Paul Denisowski',
      licence: 'CC BY-SA 4.0',
      url: 'https://cc-cedict.org/wiki/',
      usedFor: ['meanings', 'pronunciation'],
    },
    WORDFREQ,
    {
      title: 'jieba',
      authors: 'Sun Junyi',
      licence: 'MIT',
      url: 'https://github.com/fxsjy/jieba',
      usedFor: ['forms', 'names'],
    },
    {
      title: 'HSK 2.0 word lists',
      authors: 'Hanban, as packaged in chinese-lexicon',
      licence: 'ISC',
      url: 'https://www.npmjs.com/package/chinese-lexicon',
      usedFor: ['levels'],
    },
    {
      title: 'Unihan',
      authors: 'The Unicode Consortium',
      licence: 'Unicode License',
      url: 'https://www.unicode.org/charts/unihan.html',
      usedFor: ['pronunciation'],
    },
    {
      title: 'OpenCC',
      authors: 'Carbo Kuo and contributors',
      licence: 'Apache-2.0',
      url: 'https://github.com/BYVoid/OpenCC',
      usedFor: ['forms'],
    },
  ],
  load: async (read) => (await import('./language')).loadLanguage(read),
  loadDictionary: async (read) => (await import('./dictionary')).loadDictionary(read),
};
