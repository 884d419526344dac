import * as v from 'valibot';
import type { LanguageDescriptor } from '../../language/contract';
import { type GeneralSettings, generalSchema, languageSchema, type LanguageSettings } from '../../store/settings';
import { languageCode, message, nothing } from './define';

export type LanguageChoice = Omit<LanguageDescriptor, 'load' | 'loadDictionary'> & LanguageSettings;

export interface Settings {
  general: GeneralSettings;
  languages: LanguageChoice[];
}

export const settingsMessages = {
  'settings.get': message('extension', nothing).replies<Settings>(),
  'settings.setGeneral': message('extension', v.partial(generalSchema)).replies(),
  'settings.setLanguage': message(
    'extension',
    v.object({ language: languageCode, changes: v.partial(languageSchema) }),
  ).replies(),
  /** Null for a tab that shows no site. */
  'site.get': message('extension', v.object({ tabId: v.number() })).replies<{ host: string; on: boolean } | null>(),
  'site.set': message('extension', v.object({ tabId: v.number(), on: v.boolean() })).replies(),
};
