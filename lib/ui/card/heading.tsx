import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../i18n/messages';
import type { WordCardData } from '../../platform/messages/card';
import type { Sighting } from '../../platform/messages/words';
import { causeOf, send } from '../../platform/send';

/** Each up to a rank. */
const BANDS = [
  [1000, 'very-common'],
  [4000, 'common'],
  [10_000, 'less-common'],
  [25_000, 'rare'],
  [Infinity, 'very-rare'],
] as const;

export function Heading({ word, data: { entry, rank } }: { word: Sighting; data: WordCardData }): VNode {
  const [failure, setFailure] = useState<string>();
  const { language } = word;
  const [headword, sense] = [entry?.headword ?? word.lemma, entry?.senses[0]];
  const speak = (): void =>
    void send('word.speak', { language, lemma: headword }).catch((cause) => setFailure(causeOf(cause)));
  return (
    <div class="heading">
      {sense?.picture && (
        <span class="picture" aria-hidden="true">
          {sense.picture}
        </span>
      )}
      <h2 lang={language}>{headword}</h2>
      {entry?.pronunciation && <span class="muted">{entry.pronunciation}</span>}
      <button class="quiet speak" aria-label={t('card.speak')} title={t('card.speak')} onClick={speak}>
        <svg viewBox="0 0 16 16" width="16" height="16" aria-hidden="true">
          <path d="M2 6v4h2.5L8 13V3L4.5 6zM10.5 6a3 3 0 0 1 0 4M12.5 4a6 6 0 0 1 0 8" />
        </svg>
      </button>
      {rank && (
        <span class="rank" title={t('card.rank', { rank })}>
          {t(`card.band.${BANDS.find(([last]) => rank <= last)![1]}`)}
        </span>
      )}
      {failure && (
        <p class="error" role="alert">
          {failure}
        </p>
      )}
    </div>
  );
}
