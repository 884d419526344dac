import type { Credit, DataUse } from '../../contract';

const OMW = 'https://omwn.org/omw1.html';

/** Title, authors, licence, address and use. data/en/meanings/NOTICE.md lists the same sources. */
const SOURCES: [string, string, string, string, DataUse[]][] = [
  ['SemCor', 'Princeton University', 'WordNet licence', 'https://wordnet.princeton.edu/', ['meanings']],
  [
    'Wiktionary',
    'its contributors, through Francis Bond and Ryan Foster’s wordnets and Karl Bartel’s WikDict',
    'CC BY-SA 3.0',
    'https://www.wiktionary.org/',
    ['meanings', 'translations'],
  ],
  ['Arabic WordNet', 'the Arabic WordNet project', 'CC BY-SA 3.0', OMW, ['translations']],
  ['Chinese Open Wordnet', 'Shan Wang and Francis Bond', 'WordNet licence', OMW, ['translations']],
  ['CC-CEDICT, read backwards', 'MDBG and contributors', 'CC BY-SA 4.0', 'https://cc-cedict.org/', ['translations']],
  ['Open Dutch WordNet', 'Vrije Universiteit Amsterdam', 'CC BY-SA 4.0', OMW, ['translations']],
  ['WOLF (French wordnet)', 'Benoît Sagot and Darja Fišer', 'CeCILL-C', OMW, ['translations']],
  ['Ding English-German', 'Frank Richter', 'GPL 2 or later', 'https://dict.tu-chemnitz.de/', ['translations']],
  ['Wordnet Bahasa', 'Francis Bond and colleagues', 'MIT', OMW, ['translations']],
  ['MultiWordNet', 'Fondazione Bruno Kessler', 'CC BY 3.0', OMW, ['translations']],
  ['Japanese WordNet', 'NICT, Francis Bond and Takayuki Kuribayashi', 'WordNet licence', OMW, ['translations']],
  ['plWordNet', 'Wrocław University of Technology', 'WordNet licence', OMW, ['translations']],
  ['OpenWordnet-PT', 'Valeria de Paiva, Alexandre Rademaker and contributors', 'CC BY-SA', OMW, ['translations']],
  [
    'Mueller English-Russian dictionary',
    'V. K. Mueller, S. Starostin and E. S. Cymbalyuk',
    'GPL 2 or later',
    'https://packages.debian.org/mueller7-dict',
    ['translations'],
  ],
  [
    'Multilingual Central Repository (Spanish wordnet)',
    'Aitor Gonzalez-Agirre, Egoitz Laparra and German Rigau',
    'CC BY 3.0',
    OMW,
    ['translations'],
  ],
  [
    'FreeDict’s dictionaries from English',
    'FreeDict’s contributors',
    'GPL 2 or later',
    'https://freedict.org/',
    ['translations'],
  ],
  ['Emojibase', 'Miles Johnson, from Unicode’s CLDR', 'MIT', 'https://emojibase.dev/', ['pictures']],
];

export const MEANING_CREDITS: Credit[] = SOURCES.map(([title, authors, licence, url, usedFor]) => ({
  title,
  authors,
  licence,
  url,
  usedFor,
}));
