/** The languages and the user's model of each, loaded on first use and kept while the worker lives. */
import { browser } from 'wxt/browser';
import type { Studies, Study } from '../analysis/study';
import { languageName } from '../i18n/formats';
import { t } from '../i18n/messages';
import type { LanguageDescriptor } from '../language/contract';
import { LanguageLibrary } from '../language/library';
import { openTraits } from '../language/traits';
import { atLevel, Learner } from '../learner/learner';
import { loadCorrections } from '../store/corrections';
import { loadModel } from '../store/models';
import { loadGeneralSettings, loadLanguageSettings } from '../store/settings';
import { loadStatuses } from '../store/words';
import { loadWritten } from '../store/writing';

const descriptors = import.meta.glob<LanguageDescriptor>('../language/*/index.ts', {
  eager: true,
  import: 'descriptor',
});

async function readPacks(path: string): Promise<ArrayBuffer> {
  const response = await fetch(`${browser.runtime.getURL('/')}packs/${path}`);
  return response.arrayBuffer();
}

export const library = new LanguageLibrary(Object.values(descriptors), readPacks);

const loaded = new Map<string, Promise<Study | undefined>>();

async function load(descriptor: LanguageDescriptor): Promise<Study | undefined> {
  const { code, levels } = descriptor;
  const [settings, { nativeLanguage, predict }] = await Promise.all([
    loadLanguageSettings(descriptor),
    loadGeneralSettings(),
  ]);
  if (!settings.learning) return undefined;
  const [statuses, corrections, model, traits, language, writing] = await Promise.all([
    loadStatuses(code),
    loadCorrections(code),
    loadModel(code),
    openTraits(readPacks, code, nativeLanguage),
    library.language(code),
    loadWritten(
      code,
      library.language(code).then(({ lexicon }) => lexicon),
    ),
  ]);
  const { vocabularySize, level } = atLevel(levels, settings.level);
  const options = {
    predicts: predict,
    traits,
    level,
    nativeLanguage,
    writing,
    fit: model?.fit,
    unsettled: model?.unsettled,
  };
  return { code, language, corrections, learner: new Learner(language.lexicon, vocabularySize, statuses, options) };
}

export const studies: Studies = async (code) => {
  if (!loaded.has(code)) {
    const descriptor = library.descriptors.find((candidate) => candidate.code === code);
    if (!descriptor) return undefined;
    const study = load(descriptor);
    loaded.set(code, study);
    study.catch(() => loaded.delete(code));
  }
  return loaded.get(code);
};

export async function requireStudy(code: string): Promise<Study> {
  const study = await studies(code);
  if (!study) throw new Error(t('settings.notLearning', { language: languageName(code) }));
  return study;
}

/** The next use reads the language's settings, words and corrections again. */
export function forgetStudy(code: string): void {
  loaded.delete(code);
}
