import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Sighting } from '../../platform/messages/words';
import { causeOf } from '../../platform/send';
import { useReply } from '../kit/use-reply';

interface LanguagePair {
  sourceLanguage: string;
  targetLanguage: string;
}

/** The browser's on-device translator, in Chrome and Edge and on secure pages only. */
const { Translator } = globalThis as {
  Translator?: {
    availability(pair: LanguagePair): Promise<'unavailable' | 'downloadable' | 'downloading' | 'available'>;
    create(pair: LanguagePair): Promise<{ translate(text: string): Promise<string>; destroy(): void }>;
  };
};

export function SentenceTranslation({
  word,
  nativeLanguage,
}: {
  word: Sighting;
  nativeLanguage: string;
}): VNode | null {
  const pair = { sourceLanguage: word.language, targetLanguage: nativeLanguage };
  const { value: availability = 'unavailable' } = useReply(
    async () => (word.language === nativeLanguage ? undefined : Translator?.availability(pair)),
    [],
  );
  const [outcome, setOutcome] = useState<VNode>();
  if (availability === 'unavailable') return null;

  // Straight from the click, because a download needs the user's gesture.
  async function translate(): Promise<void> {
    setOutcome(<p class="muted">Translating…</p>);
    try {
      const translator = await Translator!.create(pair);
      const text = await translator.translate(word.sentence).finally(() => translator.destroy());
      setOutcome(
        <p lang={nativeLanguage} dir="auto">
          {text}
        </p>,
      );
    } catch (cause) {
      setOutcome(<p class="error">The browser could not translate this. {causeOf(cause)}</p>);
    }
  }

  return (
    <details onClick={({ currentTarget }) => currentTarget.open || translate()}>
      <summary>
        Translate the sentence{' '}
        <span class="hint">{availability === 'available' ? 'on this device' : 'may download a language'}</span>
      </summary>
      <div aria-live="polite">{outcome}</div>
    </details>
  );
}
