import type { Sources } from '../explain/explanation';
import type { Entry } from '../language/contract';
import { loadGeneralSettings } from '../store/settings';
import { library } from './studies';

export type Dictionaries = Omit<Sources, 'study'>;

/** What explains a language's words in the user's first language. */
export async function dictionariesFor(code: string): Promise<Dictionaries> {
  const [dictionary, { nativeLanguage }] = await Promise.all([library.dictionary(code), loadGeneralSettings()]);
  const translating = library.descriptors.find(({ translatedInto }) => translatedInto?.includes(nativeLanguage));
  const bridged = translating && translating.code !== code && nativeLanguage !== code;
  return { dictionary, nativeLanguage, bridge: bridged ? await library.dictionary(translating.code) : undefined };
}

/** The one that the card shows first. */
export async function translationOf(
  entry: Entry,
  { bridge, nativeLanguage }: Dictionaries,
): Promise<string | undefined> {
  const [first] = entry.senses;
  const bridged = first && (await bridge?.translateGloss?.(first, nativeLanguage));
  return bridged?.translation ?? first?.translation ?? entry.translation;
}
