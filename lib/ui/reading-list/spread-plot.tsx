import type { VNode } from 'preact';
import type { Spread } from '../../platform/messages/texts';
import { counted } from '../wording';
import { percent } from '../../i18n/formats';

const TICK_STEPS = [0.005, 0.01, 0.02, 0.05, 0.1, 0.2];
const MOST_TICKS = 8;

/** A histogram of the texts' densities, with the target drawn through it. */
export function SpreadPlot({ spread: { counts, step, target }, name }: { spread: Spread; name: string }): VNode {
  const reach = step * counts.length;
  const tallest = Math.max(...counts);
  const stepsWithin = Math.round(target / step);
  const sum = (some: number[]): number => some.reduce((total, count) => total + count, 0);
  const tick = TICK_STEPS.find((size) => reach / size <= MOST_TICKS)!;
  const ticks = Array.from({ length: Math.floor(reach / tick) + 1 }, (_, at) => at * tick);
  const at = (nwd: number): { left: string } => ({ left: `${(100 * nwd) / reach}%` });
  const rangeOf = (place: number): string =>
    place === counts.length - 1
      ? `over ${percent(place * step)}`
      : `${percent(place * step)} to ${percent((place + 1) * step)}`;
  return (
    <figure class="spread">
      <div class="bars" role="img" aria-label={`How many ${name} texts there are at each share of new words`}>
        {counts.map((count, place) => (
          <div key={place} title={`${counted(count, 'text')} with ${rangeOf(place)} new words`}>
            {count > 0 && (
              <div class={place < stepsWithin ? 'within' : 'harder'} style={{ height: `${(100 * count) / tallest}%` }}>
                {count === tallest && <span>{count.toLocaleString()}</span>}
              </div>
            )}
          </div>
        ))}
        <span class="target-line" style={at(target)}>
          Target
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
        {name}: {counted(sum(counts), 'text')} by share of new words. Within your target:{' '}
        {sum(counts.slice(0, stepsWithin)).toLocaleString()}.
      </figcaption>
    </figure>
  );
}
