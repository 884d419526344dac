import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../i18n/messages';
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
    setOutcome(<p class="muted">{t('card.translate.working')}</p>);
    try {
      const translator = await Translator!.create(pair);
      const text = await translator.translate(word.sentence).finally(() => translator.destroy());
      setOutcome(
        <p lang={nativeLanguage} dir="auto">
          {text}
        </p>,
      );
    } catch (cause) {
      setOutcome(<p class="error">{t('card.translate.failed', { cause: causeOf(cause) })}</p>);
    }
  }

  return (
    <details onClick={({ currentTarget }) => currentTarget.open || translate()}>
      <summary>
        {t('card.translate.title')}{' '}
        <span class="hint">
          {t(availability === 'available' ? 'card.translate.on-device' : 'card.translate.may-download')}
        </span>
      </summary>
      <div aria-live="polite">{outcome}</div>
    </details>
  );
}
