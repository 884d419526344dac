import type { VNode } from 'preact';
import type { BandCoverage } from '../../analysis/coverage';
import type { TextReading } from '../../platform/messages/texts';

const WORDS_SHOWN = 200;

function summaryOf({ wordsToTarget }: TextReading): string {
  if (wordsToTarget === 0) return 'New words and coverage';
  return wordsToTarget === 1
    ? 'Learn this word to bring it within your target'
    : `Learn these ${wordsToTarget.toLocaleString()} words to bring it within your target`;
}

/** One column a frequency band, filled as far as the user knows this text's words in it. */
function CoverageChart({ bands }: { bands: BandCoverage[] }): VNode {
  return (
    <figure class="coverage">
      <figcaption class="muted">Share known, from the commonest words to the rarest</figcaption>
      <ol>
        {bands.map(({ upTo, words, unknown }, at) => {
          // Rounded down, so that 100% means every word.
          const known = `${Math.floor((100 * (words - unknown)) / words)}%`;
          return (
            <li key={at} title={`${unknown.toLocaleString()} new of ${words.toLocaleString()} words`}>
              <b>{words > 0 ? known : '–'}</b>
              <div class={words > 0 ? 'harder' : undefined}>
                {words > 0 && <div class="within" style={{ height: known }} />}
              </div>
              <span class="muted">{upTo ? `to ${upTo.toLocaleString()}` : 'rarer'}</span>
            </li>
          );
        })}
      </ol>
    </figure>
  );
}

function Words({ words, language, label }: { words: TextReading['newWords']; language: string; label: string }): VNode {
  return (
    <ul class="new-words" aria-label={label}>
      {words.slice(0, WORDS_SHOWN).map(({ lemma, count }) => (
        <li key={lemma} lang={language}>
          {lemma}
          {count > 1 && <small class="muted"> ×{count}</small>}
        </li>
      ))}
      {words.length > WORDS_SHOWN && <li class="muted">and {(words.length - WORDS_SHOWN).toLocaleString()} more</li>}
    </ul>
  );
}

export function TextDetails({ reading }: { reading: TextReading }): VNode {
  const { newWords, wordsToTarget, language, coverage } = reading;
  const [toLearn, others] = [newWords.slice(0, wordsToTarget), newWords.slice(wordsToTarget)];
  return (
    <details class="text-details">
      <summary>{summaryOf(reading)}</summary>
      {toLearn.length > 0 && <Words words={toLearn} language={language} label="Words to learn" />}
      <CoverageChart bands={coverage} />
      {others.length > 0 && (
        <>
          <p class="muted">{toLearn.length > 0 ? 'Its other new words' : 'Its new words'}</p>
          <Words words={others} language={language} label="New words" />
        </>
      )}
    </details>
  );
}
