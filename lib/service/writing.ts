import PQueue from 'p-queue';
import { browser } from 'wxt/browser';
import { countOwnWords, type OwnWords, ownWordsOfProfile } from '../analysis/own-words';
import { sameTextAs } from '../learner/writing/counts';
import { type Addition, MAX_TITLE_LENGTH, type writingMessages } from '../platform/messages/writing';
import { loadWritings, loadWritten, saveWriting } from '../store/writing';
import type { Handlers } from './dispatch';
import { studies } from './studies';
import { measureTab } from './tab-text';

/** One at a time, or two copies of a paper that arrive together would each miss the other. */
const additions = new PQueue({ concurrency: 1 });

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
    return { added: { language, id } };
  });
}

export const writingHandlers: Handlers<typeof writingMessages> = {
  async 'writing.add'({ title, passages, declaredLanguage }) {
    const counted = await countOwnWords({ passages, declaredLanguage }, studies);
    return 'problem' in counted ? counted : add(title, counted);
  },

  async 'writing.addTab'({ tabId }) {
    const tab = await browser.tabs.get(tabId);
    if (tab.incognito) throw new Error('Nothing is kept from a private window.');
    const measurement = await measureTab(tabId);
    if ('problem' in measurement) return measurement;
    return add((tab.title ?? '').slice(0, MAX_TITLE_LENGTH), ownWordsOfProfile(measurement.profile));
  },

  async 'writing.remove'({ documents }) {
    for (const { language, id } of documents)
      await saveWriting({ language, id, title: '', runningWords: 0, words: null });
  },

  'writing.overview': async () => [],

  async 'writing.usedIn'({ language, lemma }) {
    const study = await studies(language);
    if (!study) return null;
    const { counts, documents, mostIn, titles } = await loadWritten(language, study.language.lexicon);
    const count = counts.get(lemma);
    if (!count) return null;
    const place = [...counts.keys()].indexOf(lemma);
    return { count, documents: documents[place]!, title: titles[mostIn[place]!]! };
  },
};
