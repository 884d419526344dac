import type { Sources } from '../explain/explanation';
import { loadGeneralSettings } from '../store/settings';
import { library } from './studies';

/** What explains a language's words in the user's first language. */
export async function dictionariesFor(code: string): Promise<Omit<Sources, 'study'>> {
  const [dictionary, { nativeLanguage }] = await Promise.all([library.dictionary(code), loadGeneralSettings()]);
  const translating = library.descriptors.find(({ translatedInto }) => translatedInto?.includes(nativeLanguage));
  const bridged = translating && translating.code !== code && nativeLanguage !== code;
  return { dictionary, nativeLanguage, bridge: bridged ? await library.dictionary(translating.code) : undefined };
}
