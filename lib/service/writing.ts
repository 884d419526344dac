import PQueue from 'p-queue';
import { browser } from 'wxt/browser';
import type { MainText } from '../analysis/measure';
import { countOwnWords, type OwnWords } from '../analysis/own-words';
import { t } from '../i18n/messages';
import { nearestLevel } from '../learner/vocabulary';
import { mergeCounts, sameTextAs } from '../learner/writing/counts';
import { portraitOf } from '../learner/writing/portrait';
import {
  type Addition,
  MAX_TITLE_LENGTH,
  type writingMessages,
  type WritingOverview,
} from '../platform/messages/writing';
import { askTab } from '../platform/tabs';
import { proseOf } from '../sources/documents/document';
import { loadWritings, loadWritten, saveWriting } from '../store/writing';
import { takeTurn } from './card-turns';
import type { Handlers } from './dispatch';
import { learnNow } from './learning';
import { inSlices } from './slices';
import { forgetStudy, library, studies } from './studies';
import { textOfTab } from './tab-text';

/** One at a time, or two copies of a paper that arrive together would each miss the other. */
const additions = new PQueue({ concurrency: 1 });

/** The model takes a series of texts in at its end. It is well within the time after which an idle worker stops. */
const PAUSE_MS = 5000;

const changed = new Set<string>();
let timer: ReturnType<typeof setTimeout> | undefined;

function noteChange(language: string): void {
  changed.add(language);
  clearTimeout(timer);
  timer = setTimeout(updateModels, PAUSE_MS);
}

async function updateModels(): Promise<void> {
  for (const language of changed) {
    changed.delete(language);
    forgetStudy(language);
    await learnNow(language);
  }
}

async function hashOf(value: unknown): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(JSON.stringify(value)));
  return new DataView(digest).getBigUint64(0).toString(36);
}

function add(title: string, { language, runningWords, words }: OwnWords): Promise<Addition> {
  return additions.add(async () => {
    const isSame = sameTextAs(words);
    const twin = (await loadWritings(language)).find((other) => isSame(other.words));
    if (twin) return { sameAs: twin.title };
    const id = await hashOf(words);
    await saveWriting({ language, id, title, runningWords, words });
    noteChange(language);
    return { added: { language, id } };
  });
}

async function addText(title: string, text: MainText): Promise<Addition> {
  const counted = await countOwnWords(text, studies, inSlices);
  return 'problem' in counted ? counted : add(title, counted);
}

async function proseOfPage(tabId: number): ReturnType<typeof textOfTab> {
  const text = await textOfTab(tabId);
  return 'problem' in text ? text : { ...text, passages: proseOf(text.passages).passages };
}

async function overviewOf(language: string): Promise<WritingOverview[]> {
  const writings = await loadWritings(language);
  if (writings.length === 0) return [];
  // A language that is switched off is listed too, so that its texts can still be removed.
  const { lexicon } = await library.language(language);
  const { levels } = library.descriptor(language);
  const { vocabularySize } = await loadWritten(language, lexicon);
  const portrait = portraitOf(mergeCounts(writings.map(({ words }) => words)), lexicon);
  const documents = writings.map(({ id, title, runningWords }) => ({ id, title, runningWords })).reverse();
  return [{ ...portrait, language, level: nearestLevel(levels, vocabularySize).id, documents }];
}

export const writingHandlers: Handlers<typeof writingMessages> = {
  'writing.add': ({ title, passages, declaredLanguage }) => addText(title, { passages, declaredLanguage }),

  async 'writing.addTab'({ tabId }) {
    const tab = await browser.tabs.get(tabId);
    if (tab.incognito) throw new Error(t('writing.tab.private'));
    const text = (await askTab(tabId, 'text.read', {})) ?? (await proseOfPage(tabId));
    if ('problem' in text) return text;
    const addition = await addText((tab.title ?? '').slice(0, MAX_TITLE_LENGTH), text);
    await updateModels();
    return addition;
  },

  async 'writing.remove'({ documents }) {
    for (const { language, id } of documents) {
      await saveWriting({ language, id, title: '', runningWords: 0, words: null });
      noteChange(language);
    }
    await updateModels();
  },

  'writing.learn': updateModels,
  'writing.overview': async () => (await Promise.all(library.descriptors.map(({ code }) => overviewOf(code)))).flat(),

  async 'writing.usedIn'({ language, lemma }, sender) {
    if (!(await takeTurn({ language, lemma }, sender))) return null;
    const study = await studies(language);
    if (!study?.learner.written.has(lemma)) return null;
    const { counts, documents, mostIn, titles } = await loadWritten(language, study.language.lexicon);
    const count = counts.get(lemma);
    if (!count) return null;
    const place = [...counts.keys()].indexOf(lemma);
    return { count, documents: documents[place]!, title: titles[mostIn[place]!]! };
  },
};
