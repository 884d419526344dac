import { languageName } from '../i18n/formats';
import { t } from '../i18n/messages';
import type { LanguageDescriptor } from '../language/contract';
import { localVoices } from '../platform/voices';

export async function speak(text: string, { code }: LanguageDescriptor): Promise<void> {
  const voices = (await localVoices()).filter(({ lang }) => lang.split('-')[0] === code);
  // The main variety first: the system may list Cantonese before Mandarin.
  const usual = `${code}-${new Intl.Locale(code).maximize().region}`;
  const voice = voices.find(({ lang }) => lang === usual) ?? voices[0];
  if (!voice) throw new Error(t('browser.no-voice', { language: languageName(code) }));
  await voice.say(text);
}
