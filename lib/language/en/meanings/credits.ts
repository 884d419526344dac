import type { Credit } from '../../contract';

const OMW = 'https://omwn.org/omw1.html';

/** Title, authors, licence, address and use. data/en/meanings/NOTICE.md lists the same sources. */
const SOURCES = [
  [
    'SemCor',
    'Princeton University',
    'WordNet licence',
    'https://wordnet.princeton.edu/',
    'Choosing the sense that fits',
  ],
  [
    'Wiktionary',
    'its contributors, through Francis Bond and Ryan Foster’s wordnets and Karl Bartel’s WikDict',
    'CC BY-SA 3.0',
    'https://www.wiktionary.org/',
    'Translations, close words and recent words',
  ],
  ['Arabic WordNet', 'the Arabic WordNet project', 'CC BY-SA 3.0', OMW, 'Arabic translations'],
  ['Chinese Open Wordnet', 'Shan Wang and Francis Bond', 'WordNet licence', OMW, 'Chinese translations'],
  [
    'CC-CEDICT, read backwards',
    'MDBG and contributors',
    'CC BY-SA 4.0',
    'https://cc-cedict.org/',
    'Chinese translations',
  ],
  ['Open Dutch WordNet', 'Vrije Universiteit Amsterdam', 'CC BY-SA 4.0', OMW, 'Dutch translations'],
  ['WOLF (French wordnet)', 'Benoît Sagot and Darja Fišer', 'CeCILL-C', OMW, 'French translations'],
  ['Ding English-German', 'Frank Richter', 'GPL 2 or later', 'https://dict.tu-chemnitz.de/', 'German translations'],
  ['Wordnet Bahasa', 'Francis Bond and colleagues', 'MIT', OMW, 'Indonesian translations'],
  ['MultiWordNet', 'Fondazione Bruno Kessler', 'CC BY 3.0', OMW, 'Italian translations'],
  ['Japanese WordNet', 'NICT, Francis Bond and Takayuki Kuribayashi', 'WordNet licence', OMW, 'Japanese translations'],
  ['plWordNet', 'Wrocław University of Technology', 'WordNet licence', OMW, 'Polish translations'],
  [
    'OpenWordnet-PT',
    'Valeria de Paiva, Alexandre Rademaker and contributors',
    'CC BY-SA',
    OMW,
    'Portuguese translations',
  ],
  [
    'Mueller English-Russian dictionary',
    'V. K. Mueller, S. Starostin and E. S. Cymbalyuk',
    'GPL 2 or later',
    'https://packages.debian.org/mueller7-dict',
    'Russian translations',
  ],
  [
    'Multilingual Central Repository (Spanish wordnet)',
    'Aitor Gonzalez-Agirre, Egoitz Laparra and German Rigau',
    'CC BY 3.0',
    OMW,
    'Spanish translations',
  ],
  [
    'FreeDict’s dictionaries from English',
    'FreeDict’s contributors',
    'GPL 2 or later',
    'https://freedict.org/',
    'Arabic, Dutch, French, Italian, Portuguese, Spanish and Turkish translations',
  ],
  ['Emojibase', 'Miles Johnson, from Unicode’s CLDR', 'MIT', 'https://emojibase.dev/', 'Pictures'],
] as const;

export const MEANING_CREDITS: Credit[] = SOURCES.map(([title, authors, licence, url, usedFor]) => ({
  title,
  authors,
  licence,
  url,
  usedFor,
}));
