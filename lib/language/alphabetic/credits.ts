/** Sources that several languages use. */
import type { Credit } from '../contract';

export const WORDFREQ: Credit = {
  title: 'wordfreq',
  authors: 'Robyn Speer, from Google Books Ngrams, OpenSubtitles, SUBTLEX (Marc Brysbaert and colleagues) and others',
  licence: 'CC BY-SA 4.0',
  url: 'https://github.com/rspeer/wordfreq',
  usedFor: ['frequencies'],
};

export const WORDNET: Credit = {
  title: 'WordNet',
  authors: 'Princeton University',
  licence: 'WordNet licence',
  url: 'https://wordnet.princeton.edu/',
  usedFor: ['meanings', 'names'],
};

export const ENGLISH_SPELLING: Credit = {
  title: 'SCOWL English spelling dictionary',
  authors: 'Kevin Atkinson and contributors',
  licence: 'MIT and BSD',
  url: 'http://wordlist.aspell.net/',
  usedFor: ['names'],
};

export const WIKTIONARY_WORDNET: Credit = {
  title: 'Extended Open Multilingual Wordnet',
  authors: 'Francis Bond and Ryan Foster, from the work of Wiktionary’s contributors',
  licence: 'CC BY-SA',
  url: 'https://aclanthology.org/P13-1133/',
  usedFor: ['meanings'],
};
