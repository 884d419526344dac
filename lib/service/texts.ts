import { browser } from 'wxt/browser';
import { densityOf } from '../analysis/density';
import type { Measurement } from '../analysis/measure';
import { rankTexts } from '../analysis/ranking';
import type { Study } from '../analysis/study';
import type { RankedBookmark, ReadingList, TabReading, textMessages } from '../platform/messages/texts';
import { loadLanguageSettings } from '../store/settings';
import { loadTexts } from '../store/texts';
import { fetchBookmarks, fetchProgress, listBookmarks, saveIfBookmarked, stopFetching } from './bookmarks';
import type { Handlers } from './dispatch';
import { library, studies } from './studies';
import { measureTab } from './tab-text';

const TOP_WORDS = 4;

type Reader = (measurement: Measurement) => Promise<TabReading>;

/** Turns stored counts into densities by the user's model as it is now. */
function densityReader(): Reader {
  const targets = new Map<string, number>();
  const targetOf = async ({ code }: Study): Promise<number> => {
    if (!targets.has(code)) targets.set(code, (await loadLanguageSettings(library.descriptor(code))).target);
    return targets.get(code)!;
  };
  return async (measurement) => {
    if ('problem' in measurement) return measurement;
    const { profile, skippedTokens } = measurement;
    const study = await studies(profile.language);
    if (!study) return { problem: { kind: 'other-language', language: profile.language } };
    return { ...densityOf(profile, study.learner), language: study.code, target: await targetOf(study), skippedTokens };
  };
}

async function rankBookmarks(): Promise<ReadingList> {
  const fetching = fetchProgress();
  const [bookmarks, texts] = await Promise.all([listBookmarks(), loadTexts()]);
  const read = densityReader();
  const measured: RankedBookmark[] = [];
  const failed: ReadingList['failed'] = [];
  for (const text of texts) {
    const bookmark = bookmarks.get(text.url);
    if (!bookmark) continue;
    const reading = await read(text.measurement);
    if ('problem' in reading) {
      failed.push({ ...bookmark, ...reading });
    } else {
      const { newWords, ...density } = reading;
      measured.push({ ...bookmark, ...density, topWords: newWords.slice(0, TOP_WORDS).map(({ lemma }) => lemma) });
    }
  }
  const tried = new Set(texts.map(({ url }) => url));
  const unmeasured = [...bookmarks.keys()].filter((url) => url.startsWith('http') && !tried.has(url)).length;
  return { ...rankTexts(measured), failed, unmeasured, fetching };
}

export const textHandlers: Handlers<typeof textMessages> = {
  async 'tab.measure'({ tabId }) {
    const tab = await browser.tabs.get(tabId);
    const measurement = await measureTab(tabId);
    await saveIfBookmarked(tab, measurement);
    return densityReader()(measurement);
  },
  'profile.density': (profile) => densityReader()({ profile, skippedTokens: 0 }),
  'bookmarks.rank': rankBookmarks,
  'bookmarks.fetch': fetchBookmarks,
  'bookmarks.stopFetching': async () => stopFetching(),
};
