import { browser } from 'wxt/browser';
import type { settingsMessages } from '../platform/messages/settings';
import { tellTabs } from '../platform/tabs';
import { setEvidenceAside } from '../store/models';
import {
  loadGeneralSettings,
  loadLanguageSettings,
  saveGeneralSettings,
  saveLanguageSettings,
} from '../store/settings';
import type { Handlers } from './dispatch';
import { learnNow } from './learning';
import { isOn, siteOf, switchSite } from './sites';
import { forgetStudy, library } from './studies';

export const settingsHandlers: Handlers<typeof settingsMessages> = {
  async 'settings.get'() {
    const languages = library.descriptors.map(async (descriptor) => ({
      // A message holds data only.
      ...(JSON.parse(JSON.stringify(descriptor)) as typeof descriptor),
      ...(await loadLanguageSettings(descriptor)),
    }));
    return { general: await loadGeneralSettings(), languages: await Promise.all(languages) };
  },

  async 'settings.setGeneral'(changes) {
    await saveGeneralSettings(changes);
    if (changes.nativeLanguage !== undefined || changes.predict !== undefined) {
      for (const { code } of library.descriptors) forgetStudy(code);
      for (const { code } of library.descriptors) await learnNow(code);
    }
    await tellTabs('marks.outdated', {});
  },

  async 'settings.setLanguage'({ language, changes }) {
    const { levels } = library.descriptor(language);
    if (changes.level !== undefined && !levels.some(({ id }) => id === changes.level)) {
      throw new Error(`The language "${language}" has no level "${changes.level}".`);
    }
    if (changes.level !== undefined) await setEvidenceAside(language);
    await saveLanguageSettings(language, changes);
    if (changes.level === undefined && changes.learning === undefined) return;
    forgetStudy(language);
    if (changes.level !== undefined) await learnNow(language);
    await tellTabs('marks.outdated', {});
  },

  async 'site.get'({ tabId }) {
    const tab = await browser.tabs.get(tabId);
    const host = siteOf(tab);
    return host ? { host, on: await isOn(tab) } : null;
  },

  async 'site.set'({ tabId, on }) {
    await switchSite(await browser.tabs.get(tabId), on);
  },
};
