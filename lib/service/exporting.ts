/** Words on their way out, to a file or to Anki. */
import { AnkiConnect, type Sent } from '../exchange/anki/anki-connect';
import type { NoteContent } from '../exchange/anki/note';
import type { ExportedWord } from '../exchange/exported-word';
import type { Sources } from '../explain/explanation';
import { t } from '../i18n/messages';
import type { WordInContext } from '../language/contract';
import type { Sighting } from '../platform/messages/words';
import { database } from '../store/database';
import { loadDevice } from '../store/device';
import { loadNote, type NoteRow } from '../store/notes';
import { readRows } from '../store/word-rows';
import { library } from './studies';
import { dictionariesFor } from './translation';

const MOST_SENSES = 3;

/** The card's translation comes first, where there is one. */
async function meaningOf(word: WordInContext, sources: Omit<Sources, 'study'>): Promise<string> {
  const { dictionary, nativeLanguage, bridge } = sources;
  const entry = await dictionary.lookUp(word, nativeLanguage);
  if (!entry) return '';
  const [first] = entry.senses;
  const bridged = first && (await bridge?.translateGloss?.(first, nativeLanguage));
  const glosses =
    entry.senses
      .slice(0, MOST_SENSES)
      .map(({ gloss }) => gloss)
      .join(' / ') || entry.parts.map(({ text, gloss }) => `${text} (${gloss})`).join(' + ');
  return [bridged?.translation ?? first?.translation ?? entry.translation, glosses].filter(Boolean).join(' · ');
}

/** A saved sentence tells which sense is meant. */
async function inContext(language: string, lemma: string, sentence: string): Promise<WordInContext> {
  const found = sentence && (await library.language(language)).analyze(sentence).find((word) => word.lemma === lemma);
  return found ? { ...found, sentence } : { lemma, pos: 'other', sentence: lemma, start: 0, end: lemma.length };
}

async function loadNotes(language: string): Promise<Map<string, string | null>> {
  const rows = await database.table<NoteRow>('notes').where({ language }).toArray();
  return new Map(rows.map(({ lemma, note }) => [lemma, note]));
}

export async function describeWords(language: string, lemmas: string[]): Promise<ExportedWord[]> {
  const words: ExportedWord[] = [];
  const { lexicon } = await library.language(language);
  const [notes, sources] = await Promise.all([loadNotes(language), dictionariesFor(language)]);
  for (const row of await readRows(lemmas.map((lemma) => ({ language, lemma })))) {
    if (!row?.status) continue;
    const { lemma, status, editedAt, encounter = { sentence: '', title: '', url: '' } } = row;
    // Taking an unlisted word apart is slow, and worth it only for one that is being learned.
    const isExplained = status === 'learning' || lexicon.isWord(lemma.toLowerCase());
    const meaning = isExplained ? await meaningOf(await inContext(language, lemma, encounter.sentence), sources) : '';
    words.push({
      language,
      lemma,
      status,
      editedAt,
      meaning,
      note: notes.get(lemma) ?? row.meaning ?? '',
      ...encounter,
    });
  }
  return words;
}

export async function describeSighting(word: Sighting): Promise<NoteContent> {
  const { language, lemma, sentence, source } = word;
  return {
    language,
    lemma,
    sentence,
    ...source,
    note: await loadNote(language, lemma),
    meaning: await meaningOf(word, await dictionariesFor(language)),
  };
}

export async function openAnki(): Promise<AnkiConnect> {
  return AnkiConnect.open((await loadDevice()).anki);
}

export async function sendToAnki(language: string, words: NoteContent[]): Promise<Sent> {
  const deck = (await loadDevice()).anki.decks[library.descriptor(language).code];
  if (!deck) throw new Error(t('anki.error.no-deck'));
  return (await openAnki()).add(deck, words);
}
