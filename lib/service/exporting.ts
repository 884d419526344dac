/** Words on their way out, to a file or to Anki. */
import { AnkiConnect, type Sent } from '../exchange/anki/anki-connect';
import type { NoteContent } from '../exchange/anki/note';
import type { ExportedWord } from '../exchange/exported-word';
import { t } from '../i18n/messages';
import { outOfContext, type WordInContext } from '../language/contract';
import type { exchangeMessages } from '../platform/messages/exchange';
import { loadDevice, saveDevice } from '../store/device';
import { loadNote, loadNotes, noteOn } from '../store/notes';
import { readRows } from '../store/word-rows';
import { loadStatuses } from '../store/words';
import type { Handlers } from './dispatch';
import { library } from './studies';
import { type Dictionaries, dictionariesFor, translationOf } from './translation';
import { encounterOf } from './words';

const MOST_SENSES = 3;
const NO_ENCOUNTER = { sentence: '', title: '', url: '' };

/** The card's translation comes first, where there is one. */
async function meaningOf(word: WordInContext, sources: Dictionaries): Promise<string> {
  const entry = await sources.dictionary.lookUp(word, sources.nativeLanguage);
  if (!entry) return '';
  const glosses =
    entry.senses
      .slice(0, MOST_SENSES)
      .map(({ gloss }) => gloss)
      .join(' / ') || entry.parts.map(({ text, gloss }) => `${text} (${gloss})`).join(' + ');
  return [await translationOf(entry, sources), glosses].filter(Boolean).join(' · ');
}

/** A saved sentence tells which sense is meant. */
async function inContext(language: string, lemma: string, sentence: string): Promise<WordInContext> {
  const found = sentence && (await library.language(language)).analyze(sentence).find((word) => word.lemma === lemma);
  return found ? { ...found, sentence } : outOfContext(lemma);
}

async function describeWords(language: string, lemmas: string[]): Promise<ExportedWord[]> {
  const [{ lexicon }, notes, sources, rows] = await Promise.all([
    library.language(language),
    loadNotes(language),
    dictionariesFor(language),
    readRows(lemmas.map((lemma) => ({ language, lemma }))),
  ]);
  const words: ExportedWord[] = [];
  for (const row of rows) {
    if (!row?.status) continue;
    const { lemma, status, editedAt, encounter = NO_ENCOUNTER } = row;
    // Taking an unlisted word apart is slow, and worth it only for one that is being learned.
    const isExplained = status === 'learning' || lexicon.isWord(lemma.toLowerCase());
    const meaning = isExplained ? await meaningOf(await inContext(language, lemma, encounter.sentence), sources) : '';
    words.push({ language, lemma, status, editedAt, meaning, note: noteOn(row, notes.get(lemma)), ...encounter });
  }
  return words;
}

async function openAnki(): Promise<AnkiConnect> {
  return AnkiConnect.open((await loadDevice()).anki);
}

async function sendToAnki(language: string, words: NoteContent[]): Promise<Sent> {
  const deck = (await loadDevice()).anki.decks[library.descriptor(language).code];
  if (!deck) throw new Error(t('anki.error.no-deck'));
  return (await openAnki()).add(deck, words);
}

type ExportMessages = Record<Extract<keyof typeof exchangeMessages, `${'export' | 'anki'}.${string}`>, unknown>;

export const exportHandlers: Handlers<ExportMessages> = {
  async 'export.lemmas'({ language, statuses }) {
    const chosen = [...(await loadStatuses(language))].filter(([, status]) => statuses.includes(status));
    return chosen.map(([lemma]) => lemma);
  },
  'export.describe': ({ language, lemmas }) => describeWords(language, lemmas),

  'anki.settings': async () => (await loadDevice()).anki,
  'anki.configure': async (changes) => saveDevice({ anki: { ...(await loadDevice()).anki, ...changes } }),
  'anki.decks': async () => (await openAnki()).decks(),
  'anki.hasDeck': async ({ language }) => Object.hasOwn((await loadDevice()).anki.decks, language),
  'anki.sendWords': async ({ language, lemmas }) => sendToAnki(language, await describeWords(language, lemmas)),
  'anki.matureCards': async ({ deck }) => (await openAnki()).matureCards(deck),

  async 'anki.sendSighting'(word, sender) {
    const { language, lemma } = word;
    const [note, meaning] = [await loadNote(language, lemma), await meaningOf(word, await dictionariesFor(language))];
    return sendToAnki(language, [{ language, lemma, note, meaning, ...(encounterOf(word, sender) ?? NO_ENCOUNTER) }]);
  },
};
