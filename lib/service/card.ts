import { analyzeIn } from '../analysis/analyze';
import { judge } from '../analysis/judge';
import { otherCuts } from '../analysis/other-cuts';
import { explain, type Sources } from '../explain/explanation';
import { phraseAround } from '../explain/phrase';
import { t } from '../i18n/messages';
import { outOfContext } from '../language/contract';
import { maySendWords } from '../platform/data-consent';
import type { Sender } from '../platform/listen';
import type { cardMessages, WordCardData } from '../platform/messages/card';
import type { Sighting } from '../platform/messages/words';
import { tellTabs } from '../platform/tabs';
import * as dictionaries from '../store/dictionaries';
import { loadNote, saveNote } from '../store/notes';
import { forgetReplies, loadAlwaysOnline, saveAlwaysOnline } from '../store/online-replies';
import { loadGeneralSettings } from '../store/settings';
import { takeTurn } from './card-turns';
import type { Handlers } from './dispatch';
import { reasonFor } from './model';
import { lookUpOnline } from './online';
import { aheadOfSlices } from './slices';
import { speak } from './speech';
import { library, requireStudy } from './studies';
import { dictionariesFor } from './translation';
import { wordHandlers } from './words';

const isPrivate = ({ tab }: Sender): boolean => tab?.incognito ?? false;

const isAlwaysOnline = async (): Promise<boolean> => (await loadAlwaysOnline()) && maySendWords();

async function sourcesFor(code: string): Promise<Sources> {
  const [study, bundled] = await Promise.all([requireStudy(code), dictionariesFor(code)]);
  return { study, ...bundled };
}

/** Opens the files that a word's card will read. They need no learner model, so a cold worker loads both at once. */
async function openFilesFor(code: string, lemma: string): Promise<void> {
  const [dictionary, { nativeLanguage }] = await Promise.all([library.dictionary(code), loadGeneralSettings()]);
  await dictionary.lookUp(outOfContext(lemma), nativeLanguage);
}

async function cardFor(word: Sighting, sender: Sender): Promise<WordCardData> {
  const { language, lemma, sentence } = word;
  const written = sentence.slice(word.start, word.end);
  const [sources, imported, alwaysOnline] = await Promise.all([
    sourcesFor(language),
    dictionaries.lookUpImported(language, [lemma, written]),
    isAlwaysOnline(),
    openFilesFor(language, lemma),
  ]);
  const { study, dictionary, nativeLanguage } = sources;
  const { allowsGap, unspaced } = library.descriptor(language);
  const occurrences = analyzeIn(study, sentence);
  const index = occurrences.findIndex(({ start }) => start === word.start);
  // The sentence alone may be read otherwise than its passage was, and the lemma may be a saved phrase.
  const form = occurrences[index]?.form ?? written.toLowerCase();
  const met = { ...word, form, name: false };
  const [explanation, phrase, reason] = await Promise.all([
    explain(word, sources),
    index < 0 ? undefined : phraseAround({ text: sentence, occurrences, allowsGap }, index, dictionary, nativeLanguage),
    judge(met, study.learner) === 'none' ? undefined : reasonFor(met, study),
  ]);
  const isOther = phrase && phrase.word.lemma !== lemma;
  return {
    ...explanation,
    reason,
    phrase: isOther ? { ...phrase, status: study.learner.statuses.get(phrase.word.lemma) } : undefined,
    imported,
    nativeLanguage,
    online: alwaysOnline && !isPrivate(sender),
    fixes: { form, cuts: index >= 0 && unspaced ? otherCuts(sentence, occurrences, index) : [] },
  };
}

export const cardHandlers: Handlers<typeof cardMessages> = {
  'word.explain': aheadOfSlices(cardFor),
  'word.prepare': async ({ language, lemma }) =>
    void (await Promise.all([requireStudy(language), openFilesFor(language, lemma)])),
  'word.speak': async ({ language, lemma }) => speak(lemma, library.descriptor(language)),

  async 'word.readNote'({ language, lemma }, sender) {
    if (isPrivate(sender) || !(await takeTurn({ language, lemma }, sender))) return null;
    return loadNote(language, lemma);
  },

  async 'word.note'({ language, lemma, note }, sender) {
    if (isPrivate(sender)) throw new Error(t('refusal.private'));
    if (!(await takeTurn({ language, lemma }, sender))) throw new Error(t('card.note.too-fast'));
    await saveNote(library.descriptor(language).code, lemma, note.trim());
  },

  // The language becomes part of a host name, so it must be one of ours.
  'word.lookUpOnline': async (question, sender) =>
    lookUpOnline({ ...question, language: library.descriptor(question.language).code }, isPrivate(sender)),
  'online.isAlways': isAlwaysOnline,
  'online.setAlways': ({ always }) => saveAlwaysOnline(always),
  'online.forget': forgetReplies,

  async 'phrase.learn'(word, sender) {
    const saved = await wordHandlers['word.set']({ word, status: 'learning' }, sender);
    // A tab knows its words one by one, and cannot find the phrase among them.
    await tellTabs('marks.outdated', {});
    return saved;
  },

  'dictionaries.list': dictionaries.listDictionaries,
  'dictionaries.begin': async (facts) =>
    dictionaries.beginImport({ ...facts, language: library.descriptor(facts.language).code }),
  'dictionaries.add': ({ id, first, buckets }) => dictionaries.addBuckets(id, first, buckets),
  'dictionaries.order': ({ ids }) => dictionaries.orderDictionaries(ids),
  'dictionaries.remove': ({ id }) => dictionaries.removeDictionary(id),
};
