import { loadLanguageSettings } from '../../store/settings';
import type { SavedText } from '../../store/texts';
import { library } from '../studies';

/** Tells the texts that were never tried, or were tried before the user took up their language. */
export async function unmeasuredTest(): Promise<(text: SavedText | undefined) => boolean> {
  const { descriptors } = library;
  const settings = await Promise.all(descriptors.map((descriptor) => loadLanguageSettings(descriptor)));
  const learned = new Set<unknown>(descriptors.filter((_, at) => settings[at]!.learning).map(({ code }) => code));
  return (text) =>
    !text || ('problem' in text && text.problem.kind === 'other-language' && learned.has(text.problem.language));
}
