import { browser } from 'wxt/browser';

export interface Voice {
  lang: string;
  say(text: string): Promise<void>;
}

async function chromeVoices(): Promise<Voice[]> {
  return (await browser.tts.getVoices())
    .filter(({ remote, extensionId }) => !remote && !extensionId)
    .map(({ voiceName, lang = '' }) => ({ lang, say: (text) => browser.tts.speak(text, { voiceName, lang }) }));
}

/** Firefox asks the system for its voices on first use, and says nothing if there are none. */
const LISTING_MS = 1500;

async function firefoxVoices(): Promise<Voice[]> {
  if (speechSynthesis.getVoices().length === 0) {
    await new Promise((listed) => {
      speechSynthesis.onvoiceschanged = listed;
      setTimeout(listed, LISTING_MS);
    });
  }
  return speechSynthesis
    .getVoices()
    .filter(({ localService }) => localService)
    .map((voice) => ({
      lang: voice.lang,
      async say(text) {
        speechSynthesis.cancel();
        speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
      },
    }));
}

/** The voices on this device. A remote one, or another extension's, may send what it says to a server. */
export const localVoices = import.meta.env.FIREFOX ? firefoxVoices : chromeVoices;
