import type { VNode } from 'preact';
import type { BandCoverage } from '../../analysis/coverage';
import { t } from '../../i18n/messages';
import type { TextReading } from '../../platform/messages/texts';

const WORDS_SHOWN = 200;

/** One column a frequency band, filled as far as the user knows this text's words in it. */
function CoverageChart({ bands }: { bands: BandCoverage[] }): VNode {
  return (
    <figure class="coverage">
      <figcaption class="muted">{t('popup.details.coverage')}</figcaption>
      <ol>
        {bands.map(({ upTo, words, unknown }, at) => {
          // Rounded down, so that 100% means every word.
          const known = `${Math.floor((100 * (words - unknown)) / words)}%`;
          return (
            <li key={at} title={t('popup.details.band', { unknown, words })}>
              <b>{words > 0 ? known : '–'}</b>
              <div class={words > 0 ? 'harder' : undefined}>
                {words > 0 && <div class="within" style={{ height: known }} />}
              </div>
              <span class="muted">{upTo ? t('popup.details.up-to', { rank: upTo }) : t('popup.details.rarer')}</span>
            </li>
          );
        })}
      </ol>
    </figure>
  );
}

function Words({ words, language, label }: { words: TextReading['newWords']; language: string; label: string }): VNode {
  return (
    <ul class="new-words" aria-label={label} tabIndex={0}>
      {words.slice(0, WORDS_SHOWN).map(({ lemma, count }) => (
        <li key={lemma} lang={language}>
          {lemma}
          {count > 1 && <small class="muted"> ×{count}</small>}
        </li>
      ))}
      {words.length > WORDS_SHOWN && (
        <li class="muted">{t('popup.details.more', { count: words.length - WORDS_SHOWN })}</li>
      )}
    </ul>
  );
}

export function TextDetails({ reading }: { reading: TextReading }): VNode {
  const { newWords, wordsToTarget, language, coverage } = reading;
  const [toLearn, others] = [newWords.slice(0, wordsToTarget), newWords.slice(wordsToTarget)];
  return (
    <details class="text-details">
      <summary>
        {wordsToTarget > 0 ? t('popup.details.learn', { count: wordsToTarget }) : t('popup.details.title')}
      </summary>
      {toLearn.length > 0 && <Words words={toLearn} language={language} label={t('popup.details.to-learn')} />}
      <CoverageChart bands={coverage} />
      {others.length > 0 && (
        <>
          <p class="muted">
            {t(toLearn.length > 0 ? 'popup.details.its-other-new-words' : 'popup.details.its-new-words')}
          </p>
          <Words words={others} language={language} label={t('popup.details.new-words')} />
        </>
      )}
    </details>
  );
}
