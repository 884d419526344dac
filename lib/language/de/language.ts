import { AlphabeticLanguage } from '../alphabetic/analyser';
import { openDictionary } from '../alphabetic/dictionary';
import { type Word, wordSet } from '../alphabetic/grammar';
import { isCapitalised } from '../alphabetic/names';
import { chooseByNeighbours, prefer } from '../alphabetic/neighbours';
import { remembering } from '../alphabetic/remember';
import { WordList } from '../alphabetic/word-list';
import type { Dictionary, Language, ReadPack } from '../contract';
import { Table } from '../table';
import { announces } from './announcers';
import { type KnownWords, membersOf } from './compounds';
import { deriveGerman } from './derivation';
import { joinSeparableVerbs } from './separable-verbs';

const byNeighbours = chooseByNeighbours([
  ['ich du er sie es wir man zu', ['verb']],
  ['der ein kein dieser seine ihr im am zum zur vom beim sehr', ['adjective']],
]);

const COMMON_NOUN = 2000;
const UNRANKED = 100_000;

function knownWords(words: WordList): KnownWords {
  return {
    readingsOf: (form) => words.record(form).readings,
    isName: (form) => words.record(form).name === 'mostly',
    cost: (lemma) => Math.log(Math.min(words.rank(lemma), UNRANKED)),
  };
}

/** Within a sentence, a capital is the mark of a noun: `das Essen`, `wir essen`. */
function chooseByCapital(word: Word, next: Word | undefined, words: WordList): void {
  if (!isCapitalised(word)) {
    if (word.reading.pos === 'noun') word.reading = word.readings.find(({ pos }) => pos !== 'noun') ?? word.reading;
  } else if (!word.opensSentence) {
    // A function word may have its capital from a title. `Wegen` is a noun, but `Sieben` is seldom sieves.
    const noun = word.readings.find(({ pos }) => pos === 'noun');
    if (noun && (word.reading.pos !== 'other' || words.rank(noun.lemma) < COMMON_NOUN)) word.reading = noun;
  } else if (word.reading.pos !== 'other' && next && /^(?:ich|du|wir|sie|ihr)$/.test(next.form)) prefer(word, ['verb']);
}

export async function loadGerman(read: ReadPack): Promise<Language> {
  const [words, opaque] = await Promise.all([
    WordList.open(read),
    read('opaque.bin').then((bytes) => new Table(bytes)),
  ]);
  const known = knownWords(words);
  return new AlphabeticLanguage(words, {
    capitalNouns: true,
    announces: (before) => announces(before, words),
    clitics: wordSet('s'),
    prefixes: wordSet('anti co ex'),
    // A long word is a compound, unless it ends as places do.
    termEndings:
      /^(?!nord|süd|ost|west).{12,}(?<!(?:berg|burg|dorf|bach|heim|hausen|hofen|kirchen|allee|stein|feld|mann|ingen|sk[iy]|witsch|als)s?)$|(?:ung|heit|keit|schaft|tion|ität)(?:en)?$|(?:ismus|isten|logie|ieren)$/,
    derive: remembering((form) => deriveGerman(form, known)),
    parts: remembering((lemma) => (opaque.get(lemma) === undefined ? membersOf(lemma, known) : [])),
    choose(found) {
      byNeighbours(found);
      found.forEach((word, at) => chooseByCapital(word, found[at + 1], words));
      joinSeparableVerbs(found, words);
    },
  });
}

export async function loadGermanDictionary(read: ReadPack): Promise<Dictionary> {
  const known = knownWords(await WordList.open(read));
  return openDictionary(read, (lemma) => membersOf(lemma, known));
}
