import type { VNode } from 'preact';
import { languageName, percent } from '../../i18n/formats';
import { number, t } from '../../i18n/messages';
import type { Spread } from '../../platform/messages/texts';

const TICK_STEPS = [0.005, 0.01, 0.02, 0.05, 0.1, 0.2];
const MOST_TICKS = 8;

/** A histogram of the texts' densities, with the target drawn through it. */
export function SpreadPlot({ spread }: { spread: Spread }): VNode {
  const { counts, step, target } = spread;
  const language = languageName(spread.language);
  const reach = step * counts.length;
  const tallest = Math.max(...counts);
  const stepsWithin = Math.round(target / step);
  const sum = (some: number[]): number => some.reduce((total, count) => total + count, 0);
  const tick = TICK_STEPS.find((size) => reach / size <= MOST_TICKS)!;
  const ticks = Array.from({ length: Math.floor(reach / tick) + 1 }, (_, at) => at * tick);
  const at = (nwd: number): { left: string } => ({ left: `${(100 * nwd) / reach}%` });
  function describeBar(count: number, place: number): string {
    const [from, to] = [percent(place * step), percent((place + 1) * step)];
    return place === counts.length - 1
      ? t('reading-list.plot.last-bar', { count, from })
      : t('reading-list.plot.bar', { count, from, to });
  }
  return (
    <figure class="spread">
      <div class="bars" role="img" aria-label={t('reading-list.plot.label', { language })}>
        {counts.map((count, place) => (
          <div key={place} title={describeBar(count, place)}>
            {count > 0 && (
              <div class={place < stepsWithin ? 'within' : 'harder'} style={{ height: `${(100 * count) / tallest}%` }}>
                {count === tallest && <span>{number(count)}</span>}
              </div>
            )}
          </div>
        ))}
        <span class="target-line" style={at(target)}>
          {t('reading-list.plot.target')}
        </span>
      </div>
      <div class="axis muted" aria-hidden="true">
        {ticks.map((nwd) => (
          <span key={nwd} style={at(nwd)}>
            {Number((nwd * 100).toFixed(1))}%
          </span>
        ))}
      </div>
      <figcaption class="muted">
        {t('reading-list.plot.caption', { language, count: sum(counts), within: sum(counts.slice(0, stepsWithin)) })}
      </figcaption>
    </figure>
  );
}
