import { browser } from 'wxt/browser';
import type { LanguageDescriptor } from '../language/contract';

/** Only a voice on this device will do. A remote one, or another extension's, may send the word to a server. */
export async function speak(text: string, { code, name }: LanguageDescriptor): Promise<void> {
  const voices = (await browser.tts.getVoices()).filter(
    ({ lang, remote, extensionId }) => lang?.split('-')[0] === code && !remote && !extensionId,
  );
  // The main variety first: the system may list Cantonese before Mandarin.
  const usual = `${code}-${new Intl.Locale(code).maximize().region}`;
  const voice = voices.find(({ lang }) => lang === usual) ?? voices[0];
  if (!voice) throw new Error(`This device has no ${name} voice. You can add one in the system’s speech settings.`);
  await browser.tts.speak(text, { voiceName: voice.voiceName, lang: voice.lang });
}
